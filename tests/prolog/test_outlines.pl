:- encoding(utf8).
:- module(test_outlines, []).
:- use_module(library(lists), [member/2]).
:- use_module(library(plunit)).
:- use_module('../../prolog/parser/beam', [beam_search/5]).
:- use_module('../../prolog/parser/graph', [graph_key/3, query_graph/3]).
:- use_module('../../prolog/parser/query', [graph_query/2]).
:- use_module('../../prolog/weighted/outlines', [final_flaw/5, flaw/2]).
:- use_module(pets).

% The graphs that use every word with a meaning.
reading(Text, Model, Graph) :-
    pets_buffer(Text, Model, Buffer),
    beam_search(Model, against_skipping, beam(500, 5), Buffer, [Finals|_]),
    member(hypothesis(_, final(Graph, _), _, _), Finals).

against_skipping(_, Action, Gain) :-
    ( Action == skip -> Gain = -10 ; Gain = 0 ).

:- begin_tests(outlines).

test(flaws, [forall(member(Outline-Expected,
                           [ [const, link]-none, [const, kind, measured]-none, [kind, link, link, mark]-none,
                             [const, link, link]-beyond_name, [const, mark]-beyond_name,
                             [kind, mark, mark]-twice(mark), ['aggregate.2', measure]-twice(measure),
                             [counting, measure]-uncountable
                           ])),
             Flaw == Expected]) :-
    flaw(Outline, Flaw).

test(a_negated_kind_takes_in_its_relation, Query =@= answer(A, (person(A), \+ (owns(A, B), cat(B))))) :-
    Literals = [goal(person([]))-[1], goal(owns([], []))-[1, 2], scope(not)-[2, 3], goal(cat([]))-[3]],
    graph_query(graph(1, Literals), Query).

test(a_negated_name_does_not, Rebuilt =@= Query) :-
    Query = answer(A, (person(A), owns(A, B), \+ const(B, catid(tom)))),
    once(query_graph(Query, [], Graph)),
    graph_query(Graph, Rebuilt).

test(a_count_that_nothing_uses_is_no_query, fail) :-
    Literals = [goal(person([]))-[1], goal(owns([], []))-[1, 2], aggregate(count)-[2, 3]],
    graph_query(graph(1, Literals), _).

test(a_comparison_with_nothing_is_no_query, fail) :-
    Literals = [goal(cat([]))-[1], goal(weight([], []))-[1, 2], goal(above([], []))-[2, 3], aggregate(average)-[3, 4]],
    graph_query(graph(4, Literals), _).

test(final_flaws, [forall(member(Roles-Outline-Expected,
                                 [ [cat, 'count.1']-['aggregate.1', kind]-none,
                                   ['count.1', 'weight/2.2']-['aggregate.1', measure]-uncountable,
                                   [owns, 'owns/2.1']-[kind, link]-redundant,
                                   ['owns/2.2']-[link]-loose_end
                                 ])),
                   Flaw == Expected]) :-
    pets_model(Model),
    final_flaw(Model, Roles, Outline, inner, Flaw).

test(a_superlative_moves_to_a_measure_that_comes_later, Keys == [Key]) :-
    pets_model(Model),
    once(query_graph(answer(A, smallest(B, (cat(A), weight(A, B)))), [], Wanted)),
    graph_key(Model, Wanted, Key),
    setof(Found, Root^Literals^
          (   reading("least cats by weight", Model, graph(Root, Literals)),
              memberchk(goal(cat([]))-[Root], Literals),
              Root == 1,
              length(Literals, 3),
              graph_key(Model, graph(Root, Literals), Found)
          ),
          Keys).

:- end_tests(outlines).
