import pytest

from war.table.words.voices import Voice, best_voice

OLD = "com.apple.speech.synthesis.voice."
UNFIT = [
    Voice("Albert", "en-US", OLD + "Albert", is_default=True),
    Voice("Mauvaises nouvelles", "en-US", OLD + "BadNews", is_default=True),
    Voice("Oma", "en-GB", "com.apple.eloquence.en-GB.Grandma", is_default=True),
    Voice("Eddy (English (United States))", "en-US"),
    Voice("Bad News", "en-US"),
    Voice("Google US English", "en-US", is_local=False, is_default=True),
]
IPAD = [
    *UNFIT,
    Voice("Gordon", "en-AU", "com.apple.ttsbundle.siri_Gordon_en-AU_compact", is_default=True),
    Voice("Karen", "en-AU", "com.apple.voice.compact.en-AU.Karen", is_default=True),
    Voice("Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel", is_default=True),
    Voice("Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha", is_default=True),
    Voice("Milena", "ru-RU", "com.apple.voice.compact.ru-RU.Milena", is_default=True),
]
ANDROID = [Voice("English India", "en_IN"), Voice("English United Kingdom", "en_GB")]
CHROMEBOOK = [Voice("eSpeak English", "en-GB"), Voice("Chrome OS US English", "en-US")]


@pytest.mark.parametrize(
    ("voices", "language", "preferred", "name"),
    [
        (IPAD, "en", ["en-US"], "Samantha"),
        (IPAD, "en", ["fr-FR", "en-GB", "en-US"], "Daniel"),
        (IPAD, "en", ["ru-RU"], "Karen"),
        (IPAD, "ru", ["en-US"], "Milena"),
        ([*IPAD, Voice("Ava (Premium)", "en-US")], "en", ["en-US"], "Ava (Premium)"),
        ([*UNFIT, Voice("Alex", "en-US", OLD + "Alex")], "en", [], "Alex"),
        ([*IPAD, Voice("Monica", "es-ES", OLD + "monica")], "es", [], "Monica"),
        ([Voice("Mónica", "es-ES"), Voice("Paulina", "es-MX")], "es", ["es-MX"], "Paulina"),
        (ANDROID, "en", ["en-GB"], "English United Kingdom"),
        (CHROMEBOOK, "en", ["en-GB"], "Chrome OS US English"),
        ([Voice("A", "en-US"), Voice("B", "en-US", is_default=True)], "en", [], "B"),
    ],
)
def test_the_voice_that_is_chosen(voices, language, preferred, name):
    assert best_voice(voices, language, preferred).name == name


def test_silence_is_better_than_a_joke_voice_a_server_or_another_language():
    assert best_voice([*UNFIT, Voice("Anna", "de-DE")], "en", ["de-DE"]) is None
