:- encoding(utf8).
:- module(test_transitions, []).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(debug), [assertion/1]).
:- use_module(library(lists), [last/2, member/2, numlist/3, reverse/2, same_length/2]).
:- use_module(library(plunit)).
:- use_module(library(random), [random_between/3, random_member/2]).
:- use_module('../../prolog/parser/beam', [beam_search/5, gold_search/6]).
:- use_module('../../prolog/parser/graph', [graph_key/3]).
:- use_module('../../prolog/parser/oracle', [gold_action/5, initial_gold/3, unworded/4]).
:- use_module('../../prolog/parser/query', [graph_query/2]).
:- use_module('../../prolog/parser/sorts', [signature/3, supported/3]).
:- use_module('../../prolog/parser/transitions', [action/3, allowed/3, initial_state/2, next_state/4]).
:- use_module('../../prolog/query/validation', [must_be_query/2]).
:- use_module(pets).

% The states of a random walk through random words, up to its end or a dead end.
walk(Seed, Model, States) :-
    between(1, 400, Seed),
    set_random(seed(Seed)),
    random_between(1, 7, Length),
    length(Words, Length),
    maplist(random_word, Words),
    atomic_list_concat(Words, ' ', Text),
    pets_buffer(Text, Model, Buffer),
    initial_state(Buffer, Start),
    walked(Model, Start, States).

random_word(Word) :-
    random_member(Word, [cats, people, owns, knows, weight, over, heaviest, least, most, no, or, 'how many',
                         total, ann, tom, black, '4', the]).

walked(Model, State, [State|Later]) :-
    findall(Next, ( action(Model, State, Action), next_state(Model, State, Action, Next) ), Successors),
    (   random_member(Next, Successors)
    ->  walked(Model, Next, Later)
    ;   Later = []
    ).

state_on_a_walk(Seed, Model, State) :-
    walk(Seed, Model, States),
    member(State, States),
    State = state(_, _, _, _, _, _).

invariant(each_variable_is_on_the_stack_once, _, state(_, Stack, Sorts, _, _, _)) :-
    findall(Number, member(variable(Number, _, _, _), Stack), Numbers),
    compound_name_arity(Sorts, _, Count),
    msort(Numbers, Sorted),
    ( Count =:= 0 -> Sorted == [] ; numlist(1, Count, Sorted) ).
invariant(the_stack_has_as_many_trees_as_the_state_says, _, state(_, Stack, _, _, Trees, _)) :-
    aggregate_all(count, Tree, member(variable(_, Tree, _, _), Stack), Trees).
invariant(no_literal_spans_two_trees, _, state(_, Stack, _, Literals, _, _)) :-
    forall(member(_-Variables, Literals), maplist(in_tree(Stack, _), Variables)).
invariant(the_literals_form_a_forest, _, state(_, Stack, _, Literals, Trees, _)) :-
    aggregate_all(count, ( member(_-[_|Others], Literals), member(_, Others) ), Edges),
    length(Stack, Count),
    Edges =:= Count - Trees.
invariant(sorts_fit_every_literal, Model, state(_, _, Sorts, Literals, _, _)) :-
    forall(member(Predicate-Variables, Literals),
           ( maplist(mask(Sorts), Variables, Masks), signature(Model, Predicate, Signature), supported(Signature, Masks, Masks) )).
invariant(the_oracle_may_take_any_introduction, Model, State) :-
    forall(action(Model, State, introduce(Option, Links)), allowed(Model, State, introduce(Option, Links))).
invariant(an_action_reads_on_and_leaves_its_state_alone, Model, State) :-
    duplicate_term(State, Before),
    forall(( action(Model, State, Action), next_state(Model, State, Action, Next) ),
           ( State == Before, \+ ( arg(1, State, Unread), arg(1, Next, Left), same_length(Unread, Left) ) )).

in_tree(Stack, Tree, Number) :-
    memberchk(variable(Number, Tree, _, _), Stack).

mask(Sorts, Variable, Mask) :-
    arg(Variable, Sorts, Mask).

% Every way through the oracle's actions, as the graph that it ends in.
gold_graph(Model, Buffer, Wanted, Graph) :-
    initial_state(Buffer, State),
    initial_gold(Buffer, Wanted, Gold),
    followed(Model, State, Gold, Graph).

followed(_, final(Graph, _), _, Graph).
followed(Model, State, Gold0, Graph) :-
    gold_action(Model, State, Gold0, Action, Gold),
    assertion(action(Model, State, Action)),
    next_state(Model, State, Action, Next),
    followed(Model, Next, Gold, Graph).

replayed(Model, State-Action, State, Next) :-
    next_state(Model, State, Action, Next).

refusal(Query, Cause) :-
    catch(( must_be_query(pets_domain, Query) -> fail ; Cause = "failed" ), chill_error(_, Cause, _, _), true).

against_skipping(_, Action, Gain) :-
    ( Action == skip -> Gain = -10 ; Gain = 0 ).

:- begin_tests(transitions).

test(walks_keep_the_invariants, Broken == []) :-
    findall(Name, clause(invariant(Name, _, _), _), Names),
    findall(Seed-Name, ( state_on_a_walk(Seed, Model, State), member(Name, Names), \+ invariant(Name, Model, State) ), Broken).

% The transitions do not see to it that every variable has a range: validation catches the one in twenty.
test(walks_end_in_valid_queries, true(( Count > 50, Refused * 8 < Count ))) :-
    findall(Query, ( walk(_, _, States), last(States, final(Graph, _)), graph_query(Graph, Query) ), Queries),
    findall(Cause, ( member(Query, Queries), refusal(Query, Cause) ), Causes),
    forall(member(Cause, Causes), sub_string(Cause, _, _, _, "ranges over")),
    maplist(length, [Queries, Causes], [Count, Refused]).

test(sorts_forbid_a_link, all(Links == [[]])) :-
    pets_buffer("people black", Model, Buffer),
    initial_state(Buffer, Start),
    once(( action(Model, Start, Action), Action \== skip )),
    next_state(Model, Start, Action, State),
    action(Model, State, introduce(_, Links)),
    Links \= [link(_, _, bridge(aggregate(_), _, _, _))].

:- end_tests(transitions).

:- begin_tests(oracle).

test(every_derivation_rebuilds_the_gold_graph, [forall(sentence_graph(Text, Wanted)), Keys == [Key]]) :-
    pets_buffer(Text, Model, Buffer),
    graph_key(Model, Wanted, Key),
    findall(Found, ( gold_graph(Model, Buffer, Wanted, Graph), graph_key(Model, Graph, Found) ), All),
    sort(All, Keys).

test(the_best_derivation_replays_to_the_gold_answer, forall(sentence(Text, Query))) :-
    pets_buffer(Text, Model, Buffer),
    once(sentence_graph(Text, Wanted)),
    gold_search(Model, against_skipping, beam(64, 1000), Buffer, Wanted, [hypothesis(_, _, _, Backwards)|_]),
    reverse(Backwards, Steps),
    initial_state(Buffer, Start),
    foldl(replayed(Model), Steps, Start, final(Graph, _)),
    graph_query(Graph, Built),
    same_answer(Query, Built).

test(a_literal_with_no_word_is_named, all(Predicate == [mark(heaviest)])) :-
    pets_buffer("the cats", Model, Buffer),
    sentence_graph("the heaviest cats", Wanted),
    \+ gold_graph(Model, Buffer, Wanted, _),
    unworded(Model, Buffer, Wanted, Predicate).

test(one_word_brings_one_literal, all(Predicate == [goal(knows([], []))])) :-
    pets_buffer("people knows people cy", Model, Buffer),
    sentence_graph("people knows people knows cy", Wanted),
    unworded(Model, Buffer, Wanted, Predicate).

test(the_beam_keeps_its_width_order_and_margin, forall(sentence(Text, _))) :-
    pets_buffer(Text, Model, Buffer),
    beam_search(Model, against_skipping, beam(3, 10), Buffer, Beams),
    same_length([end|Buffer], Beams),
    forall(( member(Beam, Beams), maplist(arg(1), Beam, Scores), Scores = [Best|_] ),
           ( Scores \= [_, _, _, _|_], sort(0, @>=, Scores, Scores), last(Scores, Worst), Best - Worst =< 10 )).

:- end_tests(oracle).
