:- encoding(utf8).
:- module(chill_contests, [contests/7]).
:- use_module(library(apply), [include/3, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, append/3, member/2, reverse/2]).
:- use_module('../parser/beam', [beam_search/5, gold_search/6]).
:- use_module('../parser/graph', [graph_key/3]).
:- use_module('../parser/parse', [query_text/2]).
:- use_module('../parser/transitions', [state_key/2]).
:- use_module(confidence, [evidence/4]).
:- use_module(search, [action_score/4, beam_limits/1, candidates/3]).
:- set_prolog_flag(optimise, true).

/** <module> The contests that the weights are fitted to win

Decoding an example gives a contest after each word that has a meaning, one among the finished derivations,
and one among the queries that were run. Each is `[Stage, Contestants]`. A contestant has a verdict: 1 on
the way to the gold query, 0 off it, and 2 for another query with the gold answer.
*/

gold_beam(beam(4, 6000)).
wide_gold_beam(beam(64, 100000)).

%!  contests(+Model, +Scorer, +Buffer, +Graph, +Answer, -Contests, -Trial) is nondet.
%
%   Fails if Graph cannot be derived. Trial says how the best reading did.

contests(Model, Scorer, Buffer, Graph, Answer, [[-1, Run], [0, Finished]|Prefixes], Trial) :-
    beam_limits(Limits),
    beam_search(Model, action_score(Scorer), Limits, Buffer, [Finals|Beams]),
    graph_key(Model, Graph, Key),
    include(builds(Model, Key), Finals, Found),
    (   Found = [_|_]
    ->  Golds = Found
    ;   ( gold_beam(GoldLimits) ; wide_gold_beam(GoldLimits) ),
        gold_search(Model, action_score(Scorer), GoldLimits, Buffer, Graph, Golds),
        Golds = [_|_]
    ),
    Golds = [Best|_],
    candidates(Scorer, Finals, Candidates),
    (   member(Gold, Candidates),
        arg(6, Gold, Hypothesis),
        same_term(Hypothesis, Best)
    ->  true
    ;   candidates(Scorer, [Best], [Gold])
    ),
    maplist(judged(Key, Answer), [Gold|Candidates], Run),
    trial(Scorer, Key, Answer, Candidates, Trial),
    maplist(verdict_by(builds(Model, Key)), Finals, Judged),
    maplist(excused(Run), Judged, Rivals),
    maplist(as_gold, Golds, Winners),
    append(Winners, Rivals, Finished),
    reverse(Buffer, Backwards),
    prefix_contests(Backwards, Beams, Golds, Prefixes).

trial(_, _, _, [], null) :- !.
trial(Scorer, Key, Answer, Candidates, _{right: Right, evidence: Evidence, query: Text}) :-
    evidence(Scorer, Candidates, [_-Best|_], Evidence),
    Best = candidate(_, Query, Own, OwnKey, _, _),
    query_text(Query, Text),
    (   ( OwnKey == Key ; Own == Answer, Answer \== unknown, Answer \== [] )
    ->  Right = true
    ;   Right = false
    ).

builds(Model, Key, hypothesis(_, final(Graph, _), _, _)) :-
    graph_key(Model, Graph, Key0),
    Key0 == Key.

excused(Run, contestant(Verdict0, [], Steps), contestant(Verdict, [], Steps)) :-
    (   member(contestant(2, _, Same), Run),
        Same == Steps
    ->  Verdict = 2
    ;   Verdict = Verdict0
    ).

as_gold(hypothesis(_, _, _, Steps), contestant(1, [], Steps)).

verdict_by(Test, Hypothesis, contestant(Verdict, [], Steps)) :-
    arg(4, Hypothesis, Steps),
    (   call(Test, Hypothesis)
    ->  Verdict = 1
    ;   Verdict = 0
    ).

judged(Key, Answer, candidate(_, _, Own, OwnKey, Factors, hypothesis(_, _, _, Steps)),
       contestant(Verdict, Factors, Steps)) :-
    (   OwnKey == Key
    ->  Verdict = 1
    ;   Own == Answer,
        Answer = [_|_]
    ->  Verdict = 2
    ;   Verdict = 0
    ).

% Golds are cut back, word by word, to the steps that had been taken by then.
prefix_contests([], [], _, []).
prefix_contests([item(Index, _, Options)|Items], [Beam|Beams], Later, Contests) :-
    maplist(cut_back(Index), Later, Golds),
    (   Options == []
    ->  Contests = Rest
    ;   maplist(hypothesis_key, Golds, Keys),
        maplist(verdict_by(has_key(Keys)), Beam, Rivals),
        maplist(as_gold, Golds, Winners),
        append(Winners, Rivals, Contestants),
        Contests = [[Index, Contestants]|Rest]
    ),
    prefix_contests(Items, Beams, Golds, Rest).

cut_back(Index, hypothesis(_, _, _, [Before-_|Steps]), Earlier) :-
    \+ ( arg(1, Before, [item(At, _, _)|_]), At =< Index ),
    !,
    cut_back(Index, hypothesis(_, Before, _, Steps), Earlier).
cut_back(_, Hypothesis, Hypothesis).

hypothesis_key(hypothesis(_, State, _, _), Key) :-
    state_key(State, Key).

has_key(Keys, Hypothesis) :-
    hypothesis_key(Hypothesis, Key),
    memberchk(Key, Keys).
