:- encoding(utf8).
:- module(chill_weighted, []).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../model', [known/3]).
:- use_module('../parser/beam', [beam_search/5]).
:- use_module(confidence, [confidences/4]).
:- use_module(context, [sentence_context/4]).
:- use_module(factors, [action_factors/4]).
:- use_module(features, [features/3]).
:- use_module(search, [action_score/4, beam_limits/1, candidates/3, with_scorer/5]).

/** <module> The weighted controller: a beam over the transition system, scored by learned weights
*/

:- public derivations/3, reasons/5.

%!  derivations(+Model, +Buffer, -Derivations) is det.

derivations(Model, Buffer, Derivations) :-
    beam_limits(Limits),
    with_scorer(Model, Buffer, [], Scorer,
                (   beam_search(Model, action_score(Scorer), Limits, Buffer, [Finals|_]),
                    candidates(Scorer, Finals, Candidates),
                    confidences(Model, Scorer, Candidates, Ranked)
                )),
    maplist(derivation, Ranked, Derivations).

derivation(Confidence-candidate(_, _, _, _, _, hypothesis(_, final(Graph, _), _, Backwards)),
           derivation(Confidence, Graph, Steps)) :-
    reverse(Backwards, Steps).

%!  reasons(+Model, +Buffer, +State, +Action, -Lines:list(string)) is det.
%
%   The action's score, then its heaviest features.

reasons(Model, Buffer, State, Action, [Total|Lines]) :-
    sentence_context(Model, Buffer, [], Context),
    action_factors(Model, State, Action, Factors),
    findall(Size-(Weight-Feature),
            (   member(Factor, Factors),
                features(Factor, Context, Features),
                member(Feature, Features),
                known(Model, weight(Feature), Weight),
                Size is abs(Weight)
            ),
            Found),
    foldl(add_weight, Found, 0, Sum),
    weight_line(Sum, 'in all', Total),
    sort(1, @>=, Found, Heaviest),
    findall(Line, limit(3, ( member(_-(Weight-Feature), Heaviest), weight_line(Weight, Feature, Line) )), Lines).

add_weight(_-(Weight-_), Sum0, Sum) :-
    Sum is Sum0 + Weight.

weight_line(Thousandths, Label, Line) :-
    Weight is Thousandths / 1000,
    (   Weight >= 0
    ->  Sign = +
    ;   Sign = ''
    ),
    format(string(Line), "~w~2f ~w", [Sign, Weight, Label]).
