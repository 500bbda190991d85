"""Brings each catalogue up to date with the sources. A language's code starts a new one."""

import sys

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from tools.translations.catalogues import FOLDER, languages, read, template

for language in sorted({*languages(), *sys.argv[1:]}):
    catalogue = read(language) if language in languages() else Catalog(language, fuzzy=False)
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    with (FOLDER / f"{language}.po").open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    missing = [each for each in catalogue if each.id and not (each.string and all(each.string))]
    print(
        f"{language}.po has {len(catalogue):,} messages, of which {len(missing)} need translating."
    )
