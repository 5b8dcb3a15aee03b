import numpy as np
import pytest
from scipy.special import expit

from chill.parsers.weighted.calibration import PRIOR, calibration
from chill.parsers.weighted.lattice import GOLD, SAME_ANSWER, WRONG, Contests, Lattice

NO_WEIGHTS = np.zeros(0)


def contest(*contestants):
    """A lattice of one contest. Each contestant is a verdict and the features of its only factor."""
    lattice = Lattice()
    paths = [[verdict, place] for place, (verdict, _) in enumerate(contestants)]
    lattice.extend([features for _, features in contestants], [(0, paths)])
    return lattice


def fitted(lattices, **options):
    return Contests(lattices).fit(NO_WEIGHTS, 100, **options)


def test_gold_wins_and_a_feature_that_rivals_share_counts_for_nothing():
    gold, wrong, shared = fitted([contest((GOLD, [0, 2]), (WRONG, [1, 2]))])
    assert gold > 0 > wrong
    assert shared == pytest.approx(0, abs=1e-3)


def test_any_one_of_the_gold_derivations_may_win():
    ambiguous = contest((GOLD, [0]), (GOLD, [1]), (WRONG, [2]))
    weights = fitted([ambiguous, *[contest((GOLD, [0]), (WRONG, [1]))] * 9])
    assert weights[0] > weights[2] > weights[1]


def test_another_query_with_the_gold_answer_is_not_held_against_the_weights():
    weights = fitted([contest((GOLD, [0]), (SAME_ANSWER, [1]), (WRONG, [2]))])
    assert weights[0] > weights[1] == 0 > weights[2]


def test_a_path_once_found_gold_stays_gold():
    lattice = contest((GOLD, [0]), (WRONG, [1]))
    lattice.extend([], [(0, [[WRONG, 0]])])
    assert fitted([lattice])[0] > 0


def test_a_held_out_example_leaves_no_trace_even_from_a_warm_start():
    contests = Contests([contest((GOLD, [0]), (WRONG, [1])), contest((GOLD, [2]), (WRONG, [3]))])
    weights = contests.fit(contests.fit(NO_WEIGHTS, 100), 100, held_out=[1])
    assert weights[0] > 0
    assert list(weights[2:]) == [0, 0]


def test_with_no_rival_the_weights_stay_at_their_anchor():
    assert list(fitted([contest((GOLD, [0, 1]))], anchor=np.array([2.0, -1.0]))) == [2, -1]


def test_hidden_weights_are_recovered_well_enough_to_judge_new_contests():
    chance = np.random.default_rng(0)
    hidden = chance.normal(size=12)
    rivals = chance.integers(len(hidden), size=(400, 4, 3))
    winners = hidden[rivals].sum(axis=2).argmax(axis=1)
    lattices = [
        contest(
            *((GOLD if place == winner else WRONG, list(features)) for place, features in enumerate(each))
        )
        for each, winner in zip(rivals, winners, strict=True)
    ]
    weights = fitted(lattices, held_out=range(300, 400))
    assert (weights[rivals].sum(axis=2).argmax(axis=1) == winners)[300:].mean() >= 0.9


def test_a_label_that_many_others_contradict_costs_the_weights_little():
    agreeing = [contest((GOLD, [0]), (WRONG, [1]))] * 400
    slip = contest((GOLD, [1, 2]), (WRONG, [0]))
    alone = fitted([contest((GOLD, [2]), (WRONG, [0]))])
    assert 0 < fitted([*agreeing, slip])[2] < alone[2] / 2


def test_a_broad_feature_keeps_more_weight_than_an_equally_good_narrow_one():
    lattices = [contest((GOLD, [0, 1]), (WRONG, [2]))] * 20
    broad, narrow, _ = Contests(lattices, broad=[0]).fit(NO_WEIGHTS, 100)
    assert broad > narrow > 0


def test_calibration_without_trials_is_its_prior():
    assert calibration([], []) == list(PRIOR)


def test_calibration_matches_how_often_readings_are_right():
    chance = np.random.default_rng(0)
    evidence = chance.normal(size=(3000, len(PRIOR)))
    truth = expit(evidence @ chance.normal(size=len(PRIOR)))
    weights = calibration(evidence, chance.random(len(truth)) < truth)
    assert abs(expit(evidence @ weights) - truth).mean() < 0.03


def test_a_few_right_trials_do_not_make_it_certain():
    evidence = [1] + [0] * (len(PRIOR) - 1)
    before, after = (
        expit(np.dot(weights, evidence)) for weights in (PRIOR, calibration([evidence] * 5, [True] * 5))
    )
    assert before < after < 0.9
