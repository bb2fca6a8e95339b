"""Usage: workbook.py write FILE [--padding MEGABYTES] [--folder FOLDER] [--sheet XML]
       workbook.py read FILE

Writes a class list as .xlsx, or prints the first sheet of a workbook with its text in quotes.
In XML, {Ann} stands for a cell of text."""
import argparse
import re
import zipfile
from xml.etree import ElementTree

NAMESPACE = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main'
MAIN = f'xmlns="{NAMESPACE}"'
RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
LINKS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
SHEET = ('<sheetData><row r="2"><c r="A2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c></row>'
         '<row r="3"><c r="A3" t="s"><v>2</v></c><c r="C3"><v>7</v></c></row>'
         '<row r="5">{Ben Okoro}</row></sheetData>')


def links(*pairs):
    each = (f'<Relationship Id="{kind}" Type="{RELATIONS}/{kind}" Target="{target}"/>'
            for kind, target in pairs)
    return f'{LINKS}{"".join(each)}</Relationships>'


def write(asked):
    folder = asked.folder
    sheet = re.sub(r'\{(.*?)\}', r'<c t="inlineStr"><is><t>\1</t></is></c>', asked.sheet)
    parts = {
        '_rels/.rels': links(('officeDocument', f'{folder}book.xml')),
        f'{folder}_rels/book.xml.rels': links(('worksheet', 'one.xml'), ('sharedStrings', f'/{folder}words.xml'),
                                              ('styles', './styles.xml')),
        f'{folder}book.xml': f'<workbook {MAIN} xmlns:r="{RELATIONS}"><sheets>'
                             '<sheet name="5A" r:id="worksheet"/></sheets></workbook>',
        f'{folder}words.xml': f'<sst {MAIN}><si><t>Name</t></si><si><t>Group</t></si>'
                              '<si><r><t xml:space="preserve">Núria </t></r><r><t>Puig</t></r></si></sst>',
        f'{folder}styles.xml': f'<styleSheet {MAIN}><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts>'
                               '<cellStyleXfs><xf numFmtId="0"/></cellStyleXfs>'
                               '<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>',
        f'{folder}one.xml': f'<worksheet {MAIN}>{" " * (asked.padding << 20)}{sheet}</worksheet>',
    }
    with zipfile.ZipFile(asked.file, 'w', zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        for name, text in parts.items():
            book.writestr(name, text)


def read(asked):
    with zipfile.ZipFile(asked.file) as book:
        has_strings = 'xl/sharedStrings.xml' in book.namelist()
        strings = ElementTree.fromstring(book.read('xl/sharedStrings.xml')) if has_strings else []
        sheet = ElementTree.fromstring(book.read('xl/worksheets/sheet1.xml'))
    for row in sheet.iter(f'{{{NAMESPACE}}}row'):
        cells = []
        for cell in row:
            value = ''.join(cell.itertext())
            if cell.get('t') == 's':
                value = ''.join(strings[int(value)].itertext())
            cells.append(f'{cell.get("r")}="{value}"' if cell.get('t') else f'{cell.get("r")}={value}')
        print(*cells)


parser = argparse.ArgumentParser()
parser.add_argument('action', choices=['write', 'read'])
parser.add_argument('file')
parser.add_argument('--padding', type=int, default=0)
parser.add_argument('--folder', default='xl/')
parser.add_argument('--sheet', default=SHEET)
arguments = parser.parse_args()
(write if arguments.action == 'write' else read)(arguments)
