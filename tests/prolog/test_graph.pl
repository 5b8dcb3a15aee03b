:- encoding(utf8).
:- module(test_graph, []).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(library(plunit)).
:- use_module('../../prolog/model', [known/3, model/2, open_model/4]).
:- use_module('../../prolog/parser/graph', [graph_key/3, query_graph/3]).
:- use_module('../../prolog/parser/query', [graph_query/2]).
:- use_module('../../prolog/parser/signatures', [learn_sorts/2]).
:- use_module('../../prolog/parser/sorts', [constant_sorts/3, signature/3, sort_names/3, supported/3]).
:- use_module(pets).

query(Query) :- sentence(_, Query).
query(answer(A, heaviest(A, (cat(A), \+ owns(_, A))))).
query(answer(A, (owns(A, B), heaviest(B, cat(B))))).
query(answer(A, largest(B, (person(A), knows(A, C), const(C, personid(bob)), weight(A, B))))).
query(answer(A, heaviest(B, (person(A), knows(A, C), const(C, personid(bob)), owns(A, B), cat(B))))).
query(answer(A, (weight(B, A), fewest(B, C, (person(B), owns(B, C), cat(C)))))).
query(answer(A, (cat(A), \+ const(A, catid(tom))))).
query(answer(A, (cat(A), \+ heaviest(A, cat(A))))).
query(answer(A, (person(A), \+ (knows(A, B), \+ owns(B, _))))).
query(answer(A, (cat(A) ; person(A)))).
query(answer(A, average(B, (person(C), weight(C, B)), A))).
query(answer(A, count(B, (cat(B), weight(B, C), below(C, 4)), A))).
query(answer(A, (person(A), sum(B, (owns(A, C), weight(C, B)), D), at_least(D, 7)))).
query(answer(A, (person(A), count(B, knows(A, B), C), const(C, 2)))).
query(answer(A, (cat(A), weight(A, B), between(B, 3, 5)))).
query(answer(A, (cat(A), weight(A, B), above(B, C), weight(D, C), const(D, catid(tom))))).
query(answer(A, (cat(A), colour(A, black)))).
query(answer(A, (cat(A), weight(A, 5)))).

key(Query, Key) :-
    pets_model(Model),
    once(query_graph(Query, [], Graph)),
    graph_key(Model, Graph, Key).

rebuilt(Query, Mentioned, Rebuilt) :-
    once(query_graph(Query, Mentioned, Graph)),
    graph_query(Graph, Rebuilt).

:- begin_tests(graph).

test(a_round_trip_keeps_the_answer, forall(( query(Query), member(Mentioned, [[], [black]]) ))) :-
    rebuilt(Query, Mentioned, Rebuilt),
    same_answer(Query, Rebuilt).

test(a_round_trip_keeps_the_graph, [forall(query(Query)), Before == After]) :-
    rebuilt(Query, [], Rebuilt),
    maplist(key, [Query, Rebuilt], [Before, After]).

test(each_of_two_superlatives_covers_its_own_thing, Rebuilt =@= Query) :-
    Query = answer(A, smallest(B, (person(A), weight(A, B), owns(A, C), largest(D, (cat(C), weight(C, D)))))),
    rebuilt(Query, [], Rebuilt).

test(a_name_keeps_its_open_parts, Rebuilt =@= Query) :-
    Query = answer(A, const(A, cityid(austin, _))),
    rebuilt(Query, [], Rebuilt).

test(keys_ignore_the_order_of_literals, [forall(sentence_graph(_, graph(Root, Literals))), Key == Other]) :-
    pets_model(Model),
    reverse(Literals, Reversed),
    maplist(graph_key(Model), [graph(Root, Literals), graph(Root, Reversed)], [Key, Other]).

test(keys_ignore_direction_only_in_a_symmetric_relation) :-
    maplist(key, [answer(A, knows(A, _)), answer(A, knows(_, A))], [Same, Same]),
    maplist(key, [answer(A, owns(A, _)), answer(A, owns(_, A))], [Owner, Owned]),
    Owner \== Owned.

test(either_of_two_parallel_relations_is_left_out, Count == 2) :-
    findall(Graph, query_graph(answer(A, (owns(A, B), knows(B, A))), [], Graph), Graphs),
    length(Graphs, Count).

test(no_tree, [forall(member(Query, [ answer(A, (knows(A, B), knows(B, C), knows(C, A))),
                                      answer(A, (cat(A), person(_))),
                                      answer(tom, cat(tom))
                                    ])),
               fail]) :-
    query_graph(Query, [], _).

test(graphs_that_mean_nothing, [forall(member(Literals, [ [goal(cat([]))-[1], mark(most)-[1]],
                                                          [mark(heaviest)-[1]],
                                                          [aggregate(count)-[2, 1]],
                                                          [goal(cat([]))-[1], scope(not)-[1, 2]],
                                                          [goal(weight([], []))-[1, 2], goal(above([], []))-[2, 3]]
                                                        ])),
                                fail]) :-
    graph_query(graph(1, Literals), _).

:- end_tests(graph).

% The sorts that Predicate leaves its arguments, where each is a constant or `any`.
fitted(Predicate, Arguments, Names) :-
    pets_model(Model),
    maplist(argument_sorts(Model), Arguments, Masks),
    signature(Model, Predicate, Signature),
    supported(Signature, Masks, Narrowed),
    maplist(sort_names(Model), Narrowed, Names).

argument_sorts(_, any, -1) :- !.
argument_sorts(Model, Constant, Mask) :- constant_sorts(Model, Constant, Mask).

:- begin_tests(sorts).

test(from_the_facts, Names == [personid, catid]) :-
    fitted(goal(owns([], [])), [any, any], Names).

test(a_column_may_hold_several, Names == ['catid|personid', number]) :-
    fitted(goal(weight([], [])), [any, any], Names).

test(a_negation_keeps_the_sort, Names == [catid, catid]) :-
    fitted(scope(not), [catid(new), any], Names).

test(anything_is_counted_into_a_number, Names == [catid, number]) :-
    fitted(aggregate(count), [catid(tom), any], Names).

test(an_atom_is_typed_by_its_column, Owner == catid) :-
    fitted(goal(colour([], [])), [any, white], [Owner, _]).

test(clashes, [forall(member(Predicate-Arguments, [ goal(owns([], []))-[catid(tom), any],
                                                    goal(colour([], []))-[any, oslo],
                                                    goal(above([], []))-[catid(tom), 3],
                                                    aggregate(sum)-[catid(tom), any],
                                                    mark(heaviest)-[black],
                                                    goal(cat([]))-[dogid(rex)]
                                                  ])),
               fail]) :-
    fitted(Predicate, Arguments, _).

test(symmetry_is_found_in_the_facts, all(Name == [knows])) :-
    pets_model(Model),
    member(Name, [knows, owns, weight]),
    Template =.. [Name, [], []],
    known(Model, symmetric(goal(Template)), _).

test(training_queries_widen_the_facts, Names == [catid, personid]) :-
    trie_new(Index),
    pets_model(_),
    open_model(widened, pets_domain, Index, []),
    model(widened, Model),
    once(query_graph(answer(A, (person(A), owns(B, A), const(B, catid(tom)))), [], Graph)),
    learn_sorts(Model, [Graph]),
    constant_sorts(Model, catid(kit), Cat),
    signature(Model, goal(owns([], [])), Signature),
    supported(Signature, [Cat, -1], Narrowed),
    maplist(sort_names(Model), Narrowed, Names).

:- end_tests(sorts).
