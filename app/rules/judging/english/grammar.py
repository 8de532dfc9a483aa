"""Small words, phrases around an answer, abbreviations and plurals."""

import re

from app.rules.judging.english import listed, paired

AND = "and"
ARTICLES = listed("the a an")
# Before these, "a" is a note, a grade or a blood group.
AFTER_LETTER_A = listed("major minor sharp flat plus minus positive negative and or")
GUESSING = listed("or not no either neither nor isnt")
LINKS = listed("of in on at to for from")

# Matched against words joined by spaces, without apostrophes.
_QUESTION = r"(?:what|wat|who|where|when|which)(?: ?(?:is|are|was|were)|s|re)"
_HEDGE = r"i think|i guess|i believe|maybe|probably|u+[hm]+|hm+|erm"
_STATEMENT = r"(?:it|that|he|she|they)(?: is| was| are| were|s)|theyre|is it|(?:the |my )?answer(?: is)?"
KEY_PADDING = re.compile(rf"^{_QUESTION} ")
TYPED_PADDING = re.compile(
    rf"^(?:{_QUESTION}|{_HEDGE}|{_STATEMENT}|in(?= \d)) | (?:{_HEDGE}|lol|final answer)$"
)

# What an author writes in brackets.
ALTERNATIVE = re.compile(
    r"^(?:or|(?:also )?accept(?:ed|able)?|also(?: known as| called)?|a\.?k\.?a\.?)[: ]+"
    r"| (?:is )?(?:also )?(?:accepted|acceptable|ok)$",
    re.IGNORECASE,
)
BETWEEN_ALTERNATIVES = re.compile(r" or |; |, (?=\D)(?:or )?", re.IGNORECASE)
REMARK = re.compile(r"\b(?:not|never|don['’]?t|prompt|reject)\b", re.IGNORECASE)
PAIR = re.compile(r" and | ?& ?", re.IGNORECASE)

SAME_WORDS = paired("""
    saint=st street=st mount=mt fort=ft doctor=dr mister=mr junior=jr senior=sr professor=prof avenue=ave
    road=rd versus=vs ww=world_war wwi=world_war_1 wwii=world_war_2 bce=bc ce=ad
    plus=+ positive=+ minus=- negative=- sharp=# flat=♭ percent=% celsius=c centigrade=c fahrenheit=f
    grey=gray colour=color sulphur=sulfur sulphuric=sulfuric sulphate=sulfate centre=center theatre=theater
    metre=meter litre=liter harbour=harbor labour=labor oesophagus=esophagus oestrogen=estrogen
""")

PLURAL_ENDINGS = (
    *(("", "s"), ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men")),
    *((ending, ending + "es") for ending in ("s", "x", "z", "ch", "sh", "o")),
)
NOT_PLURALS = listed("""
    mars wales paris laos athens naples thames texas kansas cyprus hades ares eros hermes venus news lens
    physics omen amen ramen carmen
""")
IRREGULAR_PLURALS = paired("""
    mouse=mice louse=lice goose=geese tooth=teeth foot=feet child=children ox=oxen person=people die=dice
    cactus=cacti fungus=fungi nucleus=nuclei octopus=octopi radius=radii alveolus=alveoli stimulus=stimuli
    bronchus=bronchi villus=villi hippopotamus=hippopotami bacterium=bacteria atrium=atria ovum=ova
    cilium=cilia flagellum=flagella mitochondrion=mitochondria phenomenon=phenomena criterion=criteria
    larva=larvae alga=algae vertebra=vertebrae antenna=antennae nebula=nebulae pupa=pupae stoma=stomata
    axis=axes oasis=oases hypothesis=hypotheses parenthesis=parentheses index=indices matrix=matrices
    vertex=vertices appendix=appendices quiz=quizzes
""")
