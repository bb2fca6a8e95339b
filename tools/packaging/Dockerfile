# From the top of the source: docker build -f tools/packaging/Dockerfile -t mastermind .
ARG BASE=debian:stable-slim

FROM ${BASE} AS build
RUN apt-get update && apt-get install -y --no-install-recommends make
WORKDIR /source
COPY Makefile README.md CHANGELOG.md LICENSE ./
COPY data data
COPY docs docs
COPY examples examples
COPY include include
COPY sql sql
COPY src src
COPY tests/tests.mk tests/
COPY tools tools
RUN make deb && cp build/mastermind_*.deb /mastermind.deb

FROM ${BASE}
COPY --from=build /mastermind.deb /tmp/
# The user's number is fixed, so that a volume outlasts the image.
RUN groupadd --gid 10001 mastermind \
    && useradd --uid 10001 --gid mastermind --home-dir /var/lib/mastermind --no-create-home mastermind \
    && apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends /tmp/mastermind.deb \
    && apt-get clean \
    && rm -rf /tmp/mastermind.deb /var/lib/apt/lists/*

ENV MASTERMIND_DB=/var/lib/mastermind/mastermind.db PATH=/usr/games:/usr/bin:/bin
USER 10001:10001
WORKDIR /var/lib/mastermind
VOLUME /var/lib/mastermind
EXPOSE 8080
# Whatever follows the image's name is more options of serve.
ENTRYPOINT ["mastermind", "serve", "--listen", "0.0.0.0:8080", "--backups", "mastermind.db.backups"]
