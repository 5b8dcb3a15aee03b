:- encoding(utf8).
:- module(chill_weighted_search, [with_scorer/5, action_score/4, beam_limits/1, candidates/3]).
:- use_module(library(apply), [include/3]).
:- use_module('../parser/examples', [query_answer/4]).
:- use_module('../parser/graph', [graph_key/3]).
:- use_module('../parser/query', [graph_query/2]).
:- use_module(context, [sentence_context/4]).
:- use_module(factors, [action_factors/4, answer_factors/4]).
:- use_module(features, [features/3]).
:- set_prolog_flag(optimise, true).

/** <module> Scoring actions and finished queries by learned weights

Weights are whole numbers, in thousandths, so that every machine ranks readings alike.
*/

:- meta_predicate with_scorer(+, +, +, -, 0).

%!  beam_limits(-Limits) is det.

beam_limits(beam(8, 6500)).

queries_run(6).
max_inferences(20_000).

%!  with_scorer(+Model, +Buffer, +OwnShapes, -Scorer, :Goal) is semidet.
%
%   Scorer remembers the score of each factor of one sentence while Goal runs.

with_scorer(Model, Buffer, Shapes, scorer(Context, Scores), Goal) :-
    sentence_context(Model, Buffer, Shapes, Context),
    setup_call_cleanup(trie_new(Scores), once(Goal), trie_destroy(Scores)).

%!  action_score(+Scorer, +State, +Action, -Score) is det.

action_score(Scorer, State, Action, Score) :-
    Scorer = scorer(context(Model, _, _, _), _),
    action_factors(Model, State, Action, Factors),
    factors_score(Factors, Scorer, 0, Score).

factors_score([], _, Score, Score).
factors_score([Factor|Factors], Scorer, Score0, Score) :-
    factor_score(Scorer, Factor, Own),
    Score1 is Score0 + Own,
    factors_score(Factors, Scorer, Score1, Score).

factor_score(scorer(Context, Scores), Factor, Score) :-
    (   trie_lookup(Scores, Factor, Score)
    ->  true
    ;   features(Factor, Context, Features),
        arg(1, Context, Model),
        arg(1, Model, Table),
        weight_sum(Features, Table, 0, Score),
        trie_insert(Scores, Factor, Score)
    ).

weight_sum([], _, Sum, Sum).
weight_sum([Feature|Features], Table, Sum0, Sum) :-
    (   trie_lookup(Table, weight(Feature), Weight)
    ->  Sum1 is Sum0 + Weight
    ;   Sum1 = Sum0
    ),
    weight_sum(Features, Table, Sum1, Sum).

%!  candidates(+Scorer, +Finals, -Candidates) is det.
%
%   Run the queries of the best distinct hypotheses, and rank them again by what that shows. Each is
%   `candidate(Score, Query, Answer, Key, Factors, Hypothesis)`, with the Factors of its answer.

candidates(Scorer, Finals, Candidates) :-
    queries_run(Most),
    include(is_close(Finals), Finals, Close),
    distinct_candidates(Close, Scorer, Most, [], Found),
    sort(1, @>=, Found, Candidates).

% Running a query seldom makes up for more than this, and costs more than parsing does.
is_close([hypothesis(Best, _, _, _)|_], hypothesis(Score, _, _, _)) :-
    Score >= Best - 5000.

distinct_candidates([Hypothesis|Finals], Scorer, Room, Seen, Candidates) :-
    Room > 0,
    !,
    Scorer = scorer(Context, _),
    arg(1, Context, Model),
    Hypothesis = hypothesis(Score0, Final, _, Steps),
    Final = final(Graph, _),
    graph_key(Model, Graph, Key),
    (   \+ memberchk(Key, Seen),
        graph_query(Graph, Query)
    ->  max_inferences(Limit),
        query_answer(Model, Query, Limit, Answer),
        answer_factors(Final, Steps, Answer, Factors),
        factors_score(Factors, Scorer, Score0, Score),
        Candidates = [candidate(Score, Query, Answer, Key, Factors, Hypothesis)|Rest],
        Less is Room - 1
    ;   Candidates = Rest,
        Less = Room
    ),
    distinct_candidates(Finals, Scorer, Less, [Key|Seen], Rest).
distinct_candidates(_, _, _, _, []).
