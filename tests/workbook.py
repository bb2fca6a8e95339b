"""Usage: workbook.py FILE MEGABYTES   Writes a class list as .xlsx, with so much padding."""
import sys
import zipfile

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
LINKS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'


def links(*pairs):
    each = (f'<Relationship Id="{kind}" Type="{RELATIONS}/{kind}" Target="{target}"/>'
            for kind, target in pairs)
    return f'{LINKS}{"".join(each)}</Relationships>'


PARTS = {
    '_rels/.rels': links(('officeDocument', 'xl/workbook.xml')),
    'xl/_rels/workbook.xml.rels': links(('worksheet', 'one.xml'), ('sharedStrings', 'words.xml')),
    'xl/workbook.xml': f'<workbook {MAIN} xmlns:r="{RELATIONS}"><sheets>'
                       '<sheet name="5A" r:id="worksheet"/></sheets></workbook>',
    'xl/words.xml': f'<sst {MAIN}><si><t>Name</t></si><si><t>Group</t></si>'
                    '<si><r><t xml:space="preserve">Núria </t></r><r><t>Puig</t></r></si></sst>',
    'xl/one.xml': f'<worksheet {MAIN}><sheetData>{" " * (int(sys.argv[2]) << 20)}'
                  '<row r="2"><c r="A2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c></row>'
                  '<row r="3"><c r="A3" t="s"><v>2</v></c><c r="C3"><v>7</v></c></row>'
                  '<row r="5"><c r="A5" t="inlineStr"><is><t>Ben Okoro</t></is></c></row>'
                  '</sheetData></worksheet>',
}

with zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED, compresslevel=1) as book:
    for name, text in PARTS.items():
        book.writestr(name, text)
