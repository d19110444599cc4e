import gettext
from string import Formatter

import pytest

from assets import TRANSLATIONS
from assets.translations.build import source_messages
from engine.language import DOMAIN, languages


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", languages(TRANSLATIONS)[1:])
def test_every_text_is_translated_with_the_same_blanks(language):
    catalogue = gettext.translation(DOMAIN, TRANSLATIONS, [language])._catalog
    assert set(catalogue) - {""} == set(source_messages())
    for text in source_messages():
        assert blanks(catalogue[text]) == blanks(text)
