:- encoding(utf8).
:- module(chill_classic_training, []).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, map_list_to_pairs/3, pairs_values/2]).
:- use_module('../induction/induction', [induce/5]).
:- use_module('../induction/theory', [covers/4]).
:- use_module('../model', [learn/2, model/2]).
:- use_module('../parser/beam', [gold_search/6]).
:- use_module('../parser/guesses', [is_guess/1]).
:- use_module('../parser/examples', [example/4, underivable_cause/3]).
:- use_module(background, [modes/2]).
:- use_module(moves, [choices/4]).
:- use_module(operators, [instance/4, scene/4]).
:- use_module(rules, [precision/2, rule_entry/3]).

/** <module> CHILL: from examples to control rules

  1. Each example is parsed under its own query, by the overly general parser.
  2. Each move made is a positive example of its operators, and each rival a negative one of its own.
     The operators are those that this brings up.
  3. The relational learner induces a control rule for each.
*/

:- public train/3.

beam_width(8).
beam_width(64).

%!  train(+Handle, +Seed, -Problems) is det.
%
%   Add control rules to the model. Problems has `[Index, Cause]` for each example with no derivation.

train(Handle, Seed, Problems) :-
    model(Handle, Model),
    findall(example(Index, Buffer, Graph), example(Handle, Index, Buffer, Graph), Examples),
    maplist(analysis(Model), Examples, Analyses),
    findall([Index, Cause],
            ( member(underivable(Index), Analyses), underivable_cause(Handle, Index, Cause) ),
            Problems),
    foldl(control_examples(Model), Analyses, Labelled, []),
    keysort(Labelled, Sorted),
    group_pairs_by_key(Sorted, Operators),
    findall(Entry, ( member(Operator, Operators), control_rule(Seed, Operator, Entry) ), Entries),
    learn(Model, Entries).

analysis(Model, example(Index, Guessing, Graph), Analysis) :-
    maplist(without_guesses, Guessing, Buffer),
    (   beam_width(Width),
        gold_search(Model, naturalness, beam(Width, 1000), Buffer, Graph, [hypothesis(_, _, _, Steps)|_])
    ->  Analysis = derived(Buffer, Steps)
    ;   Analysis = underivable(Index)
    ).

without_guesses(item(Index, Word, Options), item(Index, Word, Sure)) :-
    exclude(is_guess, Options, Sure).

% Rules are simplest when like examples are derived alike: by sure senses, near links and few unsaid literals.
naturalness(_, skip, 0).
naturalness(_, finish(_, Kind), Score) :-
    (   Kind == none
    ->  Score = 0
    ;   Score = -10
    ).
naturalness(_, introduce(option(Length, _, Evidence), Links), Score) :-
    (   Evidence = lexicon(Grade)
    ->  true
    ;   Grade = 4
    ),
    foldl(plus_cost, Links, 0, Cost),
    Score is 4 * (Grade - 3) + 2 * (Length - 1) - Cost.

plus_cost(link(_, Rank, Via), Cost0, Cost) :-
    (   Via == same
    ->  Cost is Cost0 + Rank
    ;   Cost is Cost0 + Rank + 4
    ).

%   control_examples(+Model, +Analysis)// is det.
%
%   `Operator-(Label-Example)`. They share their sentence, which findall/3 would copy for each.

control_examples(_, underivable(_)) --> !.
control_examples(Model, derived(Buffer, Steps)) -->
    foldl(step_examples(Model, Buffer), Steps).

step_examples(Model, Buffer, State-Action) -->
    { scene(Model, Buffer, State, Scene),
      choices(Model, State, Action, Choices)
    },
    foldl(choice_examples(Scene), Choices).

choice_examples(Scene, choice(Move, Rivals)) -->
    move_examples(Scene, right, Move),
    foldl(move_examples(Scene, wrong), Rivals).

move_examples(Scene, Label, Move) -->
    { instance(Move, Scene, Operators, Example) },
    foldl(filed(Label-Example), Operators).

filed(Labelled, Operator) --> [Operator-Labelled].

control_rule(Seed, Operator-Labelled, Entry) :-
    partition(is_right, Labelled, Right, Wrong),
    pairs_values(Right, Positives),
    pairs_values(Wrong, Negatives),
    functor(Operator, Name, _),
    modes(Name, Modes),
    induce(Modes, Positives, Negatives, [seed(Seed)], Found),
    map_list_to_pairs(precision, Found, Rated),
    sort(1, @>=, Rated, Ranked),
    pairs_values(Ranked, Clauses),
    maplist(uncovered(Modes, Clauses), [Positives, Negatives], [Missed, Rejected]),
    append(Clauses, [rule(_, [], Missed, Rejected)], Rules),
    rule_entry(Operator, Rules, Entry).

is_right(right-_).

uncovered(Modes, Clauses, Examples, Count) :-
    exclude(covered(Modes, Clauses), Examples, Left),
    length(Left, Count).

covered(Modes, Clauses, Example) :-
    member(Clause, Clauses),
    covers(Modes, [], Clause, Example).
