"""A made-up language, in which every text is the English one «in guillemets»."""

import re

from support import programs
from support.german import german_numbers

HEADER = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=n != 1;\n"
"""
TRANSLATION = re.compile(r'^(msgstr(?:\[\d\])?) "((?:\\n)*)(.*?)((?:\\n)*)"$', re.MULTILINE)


def write_template(path):
    """Returns what xgettext had to say."""
    return programs.run(programs.ROOT / "tools/words.py", path).stderr


def made_up_language(template, folder):
    """Builds it in `folder`, and returns the variables that select it."""
    # A catalogue counts only in a locale other than C, and this is the one that tests can build.
    variables = german_numbers(folder / "locales")
    messages = folder / "de/LC_MESSAGES"
    messages.mkdir(parents=True)

    english = programs.run("msgen", "--no-wrap", template).stdout.replace('"\n"', "")
    entries = english.partition("\n\n")[2]
    source = folder / "de.po"
    source.write_text(HEADER + "\n" + TRANSLATION.sub(r'\1 "\2«\3»\4"', entries), encoding="utf-8")
    programs.run("msgfmt", "--check-format", "-o", messages / "setpiece.mo", source)
    return variables | {
        "LC_NUMERIC": "",
        "LC_MESSAGES": "de_DE",
        "SETPIECE_LOCALE_DIR": str(folder),
    }
