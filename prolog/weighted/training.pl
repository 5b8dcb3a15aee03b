:- encoding(utf8).
:- module(chill_weighted_training, []).
:- use_module(library(apply), [foldl/5, maplist/3, maplist/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../model', [forget/2, learn/2, model/2]).
:- use_module('../parser/examples', [example/4, underivable_cause/3]).
:- use_module(contests, [contests/7]).
:- use_module(exercises, [exercise/6, exercise_material/3]).
:- use_module(factors, [action_factors/4]).
:- use_module(features, [features/3]).
:- use_module(outlines, [learn_parts/1]).
:- use_module(priors, [firm/1, is_broad/1, prior/2]).
:- use_module(search, [with_scorer/5]).
:- use_module(shapes, [graph_shapes/3, learn_shapes/2]).
:- use_module(topics, [learn_topics/2]).
:- set_prolog_flag(optimise, true).

/** <module> Prolog's side of training the weights

Prolog decodes exercises into contests, in which a contestant is the list of its factors' numbers. Python
fits the weights, by feature number, and gives them back.
*/

:- public start/2, decode/3, broad/2, set_weights/3, stop/2.
:- dynamic feature_numbers/2, factor_numbers/3.

%!  start(+Handle, -Setting:dict) is det.
%
%   Setting has the `priors` by feature number, the numbers of the `firm` ones, and the material for exercises.

start(Handle, Setting) :-
    trie_new(Numbers),
    assertz(feature_numbers(Handle, Numbers)),
    model(Handle, Model),
    findall(weight(Feature)-Weight, prior(Feature, Weight), Weights),
    learn(Model, Weights),
    forall(member(weight(Feature)-_, Weights), number_of(Numbers, Feature, _)),
    findall(Buffer-Graph, example(Handle, _, Buffer, Graph), Examples),
    pairs_values(Examples, Graphs),
    learn_topics(Model, Examples),
    learn_parts(Model),
    learn_shapes(Model, Graphs),
    exercise_material(Handle, Model, Material),
    pairs_values(Weights, Priors),
    findall(Number, ( firm(Feature), number_of(Numbers, Feature, Number) ), Firm),
    put_dict(_{priors: Priors, firm: Firm}, Material, Setting).

%!  stop(+Handle, -Done) is det.

stop(Handle, true) :-
    forall(( retract(feature_numbers(Handle, Trie)) ; retract(factor_numbers(Handle, _, Trie)) ),
           trie_destroy(Trie)).

%!  set_weights(+Handle, +Weights:list(integer), -Done) is det.

set_weights(Handle, Weights, true) :-
    feature_numbers(Handle, Numbers),
    compound_name_arguments(Table, weights, Weights),
    findall(weight(Feature)-Weight,
            ( trie_gen(Numbers, Feature, Number), Place is Number + 1, arg(Place, Table, Weight), Weight =\= 0 ),
            Entries),
    forget(Handle, weight(_)),
    model(Handle, Model),
    learn(Model, Entries).

%!  broad(+Handle, -Numbers) is det.
%
%   The broad features among those met so far.

broad(Handle, Broad) :-
    feature_numbers(Handle, Numbers),
    findall(Number, ( trie_gen(Numbers, Feature, Number), is_broad(Feature) ), Broad).

%!  decode(+Handle, +Exercises, -Results) is det.
%
%   For each exercise, `_{cause: Why}` if it cannot be derived, or `_{lattice: Text, trial: Trial}`. Trial
%   says how the best reading did. Text is the JSON of
%   `[NewFactors, Contests]`: the feature numbers of each factor not met before, and `[Stage, Contestants]`.

decode(Handle, Indexes, Results) :-
    model(Handle, Model),
    maplist(result(Handle, Model), Indexes, Results).

result(Handle, Model, Index, Result) :-
    findall(Found, decoded(Handle, Model, Index, Found), [Result]).

decoded(Handle, Model, Exercise, Result) :-
    (   exercise(Handle, Model, Exercise, Buffer, Graph, Answer)
    ->  graph_shapes(Model, Graph, Shapes),
        (   with_scorer(Model, Buffer, Shapes, Scorer,
                        contests(Model, Scorer, Buffer, Graph, Answer, Contests, Trial))
        ->  numbered(Handle, Exercise, Scorer, Contests, Lattice),
            format(string(Text), "~w", [Lattice]),
            Result = _{lattice: Text, trial: Trial}
        ;   integer(Exercise)
        ->  underivable_cause(Handle, Exercise, Cause),
            Result = _{cause: Cause}
        ;   Result = _{cause: null}
        )
    ;   Result = _{cause: null}
    ),
    !.

numbered(Handle, Index, scorer(Context, _), Contests, [NewFactors, Numbered]) :-
    feature_numbers(Handle, Features),
    (   factor_numbers(Handle, Index, Factors)
    ->  true
    ;   trie_new(Factors),
        assertz(factor_numbers(Handle, Index, Factors))
    ),
    foldl(numbered_contest(numbering(Context, Factors, Features)), Contests, Numbered, NewFactors, []).

numbered_contest(Numbering, [Stage, Contestants], [Stage, Numbered], New, Rest) :-
    foldl(numbered_contestant(Numbering), Contestants, Numbered, New, Rest).

numbered_contestant(Numbering, contestant(Verdict, Extra, Steps), [Verdict|Numbers], New0, New) :-
    numbered_factors(Extra, Numbering, Numbers, Path, New0, New1),
    numbered_steps(Steps, Numbering, Path, New1, New).

numbered_steps([], _, [], New, New).
numbered_steps([State-Action|Steps], Numbering, Numbers, New0, New) :-
    Numbering = numbering(context(Model, _, _, _), _, _),
    action_factors(Model, State, Action, Factors),
    numbered_factors(Factors, Numbering, Numbers, Rest, New0, New1),
    numbered_steps(Steps, Numbering, Rest, New1, New).

numbered_factors([], _, Rest, Rest, New, New).
numbered_factors([Factor|Factors], Numbering, [Number|Numbers], Rest, New0, New) :-
    Numbering = numbering(Context, Known, FeatureNumbers),
    (   trie_lookup(Known, Factor, Number)
    ->  New1 = New0
    ;   number_of(Known, Factor, Number),
        features(Factor, Context, Features),
        maplist(number_of(FeatureNumbers), Features, Row),
        New0 = [Row|New1]
    ),
    numbered_factors(Factors, Numbering, Numbers, Rest, New1, New).

number_of(Trie, Key, Number) :-
    (   trie_lookup(Trie, Key, Number)
    ->  true
    ;   trie_property(Trie, value_count(Number)),
        trie_insert(Trie, Key, Number)
    ).
