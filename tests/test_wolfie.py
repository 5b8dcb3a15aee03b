from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from chill.lexicon import Literal, Observation, Sense
from chill.lexicon.cover import Cover
from chill.lexicon.meanings import Naming, meaning_of, meanings_in, phrases_in
from chill.lexicon.wolfie import learn

COLOURS, THINGS = ["red", "blue", "green", "black"], ["ball", "cup", "hat", "key"]
# The predicates are not spelled like their words, so that only the counts can tell.
CODES = {word: f"p{number}" for number, word in enumerate(COLOURS + THINGS)}


def meaning(*predicates):
    return meaning_of(tuple(Literal(CODES.get(predicate, predicate), (1,)) for predicate in predicates))


def heard(sentence, *predicates):
    return Observation(sentence.split(), meaning(*predicates))


def sense(phrase, *predicates):
    return Sense(tuple(phrase.split()), meaning(*predicates))


SCENES = [heard(f"the {colour} {thing}", colour, thing) for colour, thing in product(COLOURS, THINGS)]
WORDS = {sense(word, word) for word in CODES}


def added_by(observations):
    return set(learn(SCENES + observations, [], seed=0)) - WORDS


def test_each_word_gets_its_meaning_and_an_article_gets_none():
    assert set(learn(SCENES, [], seed=0)) == WORDS


def test_synonyms_share_a_meaning():
    assert added_by([heard(f"the {colour} mug", colour, "cup") for colour in COLOURS]) == {
        sense("mug", "cup")
    }


def test_a_homonym_gets_two_senses():
    bats = [heard(f"the {colour} bat", colour, kind) for colour, kind in product(COLOURS, ["club", "animal"])]
    assert added_by(bats) == {sense("bat", "club"), sense("bat", "animal")}


def test_a_word_may_mean_several_literals():
    animals = {"mare": ("horse", "she"), "stallion": ("horse", "he"), "hen": ("fowl", "she")}
    farm = [heard(f"{colour} {word}", colour, *animals[word]) for colour, word in product(COLOURS, animals)]
    assert sense("mare", "horse", "she") in added_by(farm)


def test_a_word_gets_both_literals_that_occur_only_with_it():
    mares = [heard(f"the {colour} mare", colour, "horse", "she") for colour in COLOURS]
    assert added_by(mares) == {sense("mare", "horse", "she")}


def test_two_words_may_mean_what_neither_does_alone():
    idioms = [heard(f"the {colour} hot dog", colour, "sausage") for colour in COLOURS * 2]
    idioms += [heard(f"the hot {thing}", "warm", thing) for thing in THINGS * 2]
    idioms += [heard(f"the {colour} dog", colour, "hound") for colour in COLOURS * 2]
    assert added_by(idioms) >= {sense("hot dog", "sausage"), sense("hot", "warm"), sense("dog", "hound")}


def test_a_word_heard_once_gets_what_the_others_leave():
    assert added_by([heard("the red wug", "red", "bird")]) == {sense("wug", "bird")}


def test_a_common_word_does_not_take_the_meaning_of_rare_ones():
    negations = [heard(f"the {word} cup", "negation", "cup") for word in ("no", "not", "non")]
    assert added_by(negations) == {sense(word, "negation") for word in ("no", "not", "non")}


def test_spelling_decides_what_the_counts_cannot():
    lexicon = learn([heard("tall tower", "goal(tower([]))", "goal(tall([]))")], [], seed=0)
    assert set(lexicon) == {sense("tall", "goal(tall([]))"), sense("tower", "goal(tower([]))")}


def test_a_given_sense_comes_first_and_leaves_the_rest_to_the_other_word():
    known = sense("very dark red", "red")
    assert learn([heard("very dark red wug", "red", "bird")], [known], seed=0) == [
        known,
        sense("wug", "bird"),
    ]


def test_no_phrase_runs_through_a_name():
    assert [phrase for phrase, _ in phrases_in(["in", None, "big", "city"])] == [
        ("in",),
        ("big",),
        ("big", "city"),
        ("city",),
    ]


def test_a_meaning_is_connected_and_blind_to_variable_numbers():
    cat, owns, person = Literal("cat", (7,)), Literal("owns", (4, 7)), Literal("person", (4,))
    parts = {places: found for found, places in meanings_in([cat, owns, person])}
    assert parts.keys() == {(0,), (1,), (2,), (0, 1), (1, 2)}
    assert parts[0, 1] == meaning_of((Literal("owns", (1, 2)), Literal("cat", (2,))))


def test_nothing_is_learned_from_nothing():
    assert learn([], [], seed=0) == []
    assert learn([Observation([None], meaning("cup")), Observation(["hello"], ())], [], seed=0) == []


OBSERVATIONS = st.builds(
    Observation,
    st.lists(st.sampled_from(["a", "b", "c", "d", None]), max_size=5),
    st.lists(st.sampled_from(THINGS), max_size=3, unique=True).map(lambda kinds: meaning(*kinds)),
)


@settings(max_examples=60)
@given(st.lists(OBSERVATIONS, max_size=8), st.integers(0, 9))
def test_any_corpus_gives_one_lexicon_a_seed_and_every_sense_is_attested(observations, seed):
    lexicon = learn(observations, [], seed)
    assert lexicon == learn(observations, [], seed)
    whole = Cover(observations)
    assert all(whole.together(entry.phrase)[entry.meaning] for entry in lexicon)


def test_a_wrong_label_gives_the_article_no_sense():
    assert added_by([heard("the red ball", "red", "ball", "cup")]) == set()


def test_of_two_rare_words_the_nearer_one_comes_first():
    seen = heard("well the the the the red gizmo", "red", "p99")
    lexicon = learn([*SCENES, seen], [], seed=0)
    assert lexicon.index(sense("gizmo", "p99")) < lexicon.index(sense("well", "p99"))


def test_a_compound_gets_the_literal_that_is_always_left_beside_its_sense():
    compounds = [heard(f"the {colour} teacup", colour, "cup", "p99") for colour in COLOURS]
    teas = [heard(f"the {colour} tea", colour, "p99") for colour in COLOURS * 3]
    assert sense("teacup", "cup", "p99") in added_by(compounds + teas)


def film(words, relation, name):
    literals = (Literal("goal(film([]))", (1,)), Literal(f"goal({relation}([],[]))", (1, 2)))
    stems = [*words.split(), None]
    return Observation(stems, literals, {2: Naming(len(stems) - 1, name)})


def test_only_a_loyal_word_gets_a_relation_that_its_names_imply():
    seen = [film("films directed by", "director", name) for name in "abcde" * 2]
    seen += [film("films by", "studio", name) for name in "klmno" * 2]
    seen += [film("films", "genre", name) for name in "uvwxy" * 4]
    seen += [film("any films", "genre", name) for name in "uvwx"]
    phrases = {each.phrase for each in learn(seen, [], seed=0)}
    assert ("directed",) in phrases
    assert not any("any" in phrase for phrase in phrases)
