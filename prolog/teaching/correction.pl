:- encoding(utf8).
:- module(chill_correction, []).
:- use_module(library(apply), [convlist/3, foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [member/2, sum_list/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../model', [known/3, learn/3, model/2]).
:- use_module('../parser/beam', [beam_search/5, gold_search/6]).
:- use_module('../parser/graph', [graph_key/3, query_graph/3]).
:- use_module('../parser/meanings', [buffer/3]).
:- use_module('../weighted/factors', [action_factors/4]).
:- use_module('../weighted/features', [features/3]).
:- use_module('../weighted/search', [action_score/4, beam_limits/1, candidates/3, with_scorer/5]).
:- use_module('../words/bridge', [question_words/4]).

/** <module> Moving a trained model's weights as little as new examples need

Each step is passive-aggressive: the smallest change that puts an example's query ahead of its best rival by
a margin. Old examples are checked in between, and corrected if they slip.
*/

:- public correct/4.

% In thousandths, as weights are.
new_margin(3000).
old_margins(500, 4000).
least_step(500).

max_rounds(4).
max_steps(8).

% A feature that has a weight moves less, since other examples rely on it.
settled_pace(0.05).

%!  correct(+Handle, +New:list, +Old:list, -Done) is det.
%
%   Both are lists of `Question-Query`.

correct(Handle, New, Old, true) :-
    model(Handle, Model),
    new_margin(Margin),
    convlist(drill(Model, Margin), New, Lessons),
    convlist(rehearsal(Model), Old, Rehearsals),
    max_rounds(Rounds),
    ignore(( between(1, Rounds, _), \+ ( any_practised(Lessons), any_practised(Rehearsals) ) )).

drill(Model0, Margin, Question-Query, drill(Model, Buffer, Graph, Margin)) :-
    question_words(Model0, Question, Model, Words),
    buffer(Model, Words, Buffer),
    findall(Constant, ( member(word(_, _, _, Mentions), Words), member(_-Constant, Mentions) ), Mentioned),
    once(query_graph(Query, Mentioned, Graph)).

% An old example is to keep most of the lead that it has, and a fair one even if a new sense has cost it that.
rehearsal(Model, Example, Drill) :-
    drill(Model, Margin, Example, Drill),
    contest(Drill, Lead, _),
    old_margins(Least, Most),
    Margin is max(Least, min(Most, Lead * 4 // 5)).

any_practised(Drills) :-
    include(practised, Drills, [_|_]).

% Succeeds if any weight had to move.
practised(Drill) :-
    step(Drill),
    max_steps(Most),
    ignore(( between(2, Most, _), \+ step(Drill) )).

step(Drill) :-
    Drill = drill(Model, _, _, Margin),
    contest(Drill, Lead, Rivalry),
    Lead < Margin,
    least_step(Least),
    Shortfall is max(Least, Margin - Lead),
    differences(Rivalry, Differences),
    maplist(paced(Model), Differences, Moves),
    foldl(add_reach, Moves, 0, Reach),
    Reach > 0,
    forall(member(move(Feature, Weight, Count, Pace), Moves),
           ( Moved is Weight + round(Shortfall * Count * Pace / Reach), learn(Model, weight(Feature), Moved) )).

paced(Model, Feature-Count, move(Feature, Weight, Count, Pace)) :-
    (   known(Model, weight(Feature), Weight)
    ->  settled_pace(Pace)
    ;   Weight = 0, Pace = 1
    ).

add_reach(move(_, _, Count, Pace), Sum0, Sum) :-
    Sum is Sum0 + Count * Count * Pace.

%   contest(+Drill, -Lead, -Rivalry) is semidet.
%
%   How far the right derivation is ahead of its best rival. It has no lead if it falls out of the beam.

contest(drill(Model, Buffer, Graph, _), Lead, rivalry(Context, Gold, Rival)) :-
    beam_limits(Limits),
    with_scorer(Model, Buffer, [], Scorer,
                (   beam_search(Model, action_score(Scorer), Limits, Buffer, [Finals|_]),
                    candidates(Scorer, Finals, Candidates),
                    gold(Model, Scorer, Buffer, Graph, Candidates, Gold)
                )),
    arg(1, Scorer, Context),
    once(( member(Rival, Candidates), \+ agree(Gold, Rival) )),
    maplist(arg(1), [Gold, Rival], [Own, Other]),
    (   member(Candidate, Candidates),
        agree(Gold, Candidate)
    ->  Lead is Own - Other
    ;   Lead is min(0, Own - Other)
    ).

gold(Model, _, _, Graph, Candidates, Gold) :-
    graph_key(Model, Graph, Key),
    member(Gold, Candidates),
    arg(4, Gold, Key).
gold(Model, Scorer, Buffer, Graph, _, Gold) :-
    member(Limits, [beam(4, 6000), beam(32, 100000)]),
    gold_search(Model, action_score(Scorer), Limits, Buffer, Graph, [Best|_]),
    candidates(Scorer, [Best], [Gold]).

agree(candidate(_, _, Answer, Key, _, _), candidate(_, _, Other, OtherKey, _, _)) :-
    (   Key == OtherKey
    ->  true
    ;   Answer = [_, _|_],
        Answer == Other
    ).

% `Feature-Count`: how much more often the right derivation has the feature than its rival.
differences(rivalry(Context, Gold, Rival), Differences) :-
    findall(Feature-Sign,
            ( member(Candidate-Sign, [Gold-1, Rival-(-1)]), feature(Context, Candidate, Feature) ),
            Signed),
    keysort(Signed, Sorted),
    group_pairs_by_key(Sorted, Grouped),
    findall(Feature-Count, ( member(Feature-Signs, Grouped), sum_list(Signs, Count), Count =\= 0 ), Differences).

feature(Context, candidate(_, _, _, _, OfAnswer, hypothesis(_, _, _, Steps)), Feature) :-
    (   Factors = OfAnswer
    ;   member(State-Action, Steps),
        arg(1, Context, Model),
        action_factors(Model, State, Action, Factors)
    ),
    member(Factor, Factors),
    features(Factor, Context, Features),
    member(Feature, Features).
