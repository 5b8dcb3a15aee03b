:- encoding(utf8).
:- module(test_executor, []).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2, numlist/3, permutation/2]).
:- use_module(library(plunit)).
:- use_module('../../prolog/query/domain', [domain_clause/2, domain_from_clauses/2, load_domain/4]).
:- use_module('../../prolog/query/executor', [execute/3, execute/4]).
:- use_module('../../prolog/query/validation', [must_be_query/2]).

load_pets :-
    Facts = "cat(id(tom, 1)). cat(id(tom, 2)). cat(kit). cat(stray). person(ann). person(bob). person(cy).
             owns(ann, id(tom, 1)). owns(ann, kit). owns(bob, id(tom, 2)). owns(bob, id(tom, 2)).
             weight(id(tom, 1), 5). weight(id(tom, 2), 5.0). weight(kit, 2).
             born(kit, date(2020, 10, 1)). born(stray, date(2020, 9, 30)).",
    Rules = "named(Cat, Name) :- cat(Cat), Cat = id(Name, _). knows(A, B) :- person(A), person(B).",
    findall(predicate(P), member(P, [cat/1, person/1, owns/2, weight/2, born/2, knows/2]), Predicates),
    load_domain(pets, [superlative(heaviest, weight, max)|Predicates], [source(f, Facts)], [source(r, Rules)]).

%!  meaning(?Name, ?Answer, ?Conjuncts, ?Values) is nondet.

meaning(namesakes, A, [owns(A, B), const(B, id(tom, _))], [ann, bob]).
meaning(namesakes_alone, A, [const(A, id(tom, _))], [id(tom, 1), id(tom, 2)]).
meaning(equal_numbers, A, [weight(A, W), const(W, 5.0)], [id(tom, 1), id(tom, 2)]).
meaning(negation, A, [person(A), \+ owns(A, _)], [cy]).
meaning(negations_have_their_own_variables, A, [cat(A), \+ owns(X, A), \+ weight(A, X)], [stray]).
meaning(negated_namesakes, A, [cat(A), \+ const(A, id(tom, _))], [kit, stray]).
meaning(disjunction, A, [cat(A), (owns(bob, A) ; weight(A, W), below(W, 3))], [kit, id(tom, 2)]).
meaning(count_of_none, A, [person(A), count(C, owns(A, C), N), const(N, 0)], [cy]).
meaning(count_of_distinct, N, [count(C, owns(bob, C), N)], [1]).
meaning(count_makes_its_groups, A, [count(C, owns(A, C), N), above(N, 1)], [ann]).
meaning(equal_values_both_add, S, [sum(W, weight(_, W), S)], [12]).
meaning(sum_of_none, S, [sum(W, weight(stray, W), S)], [0]).
meaning(average_of_none, S, [average(W, weight(stray, W), S)], []).
meaning(ties, A, [heaviest(A, cat(A))], [id(tom, 1), id(tom, 2)]).
meaning(superlatives_are_closed, A, [owns(bob, A), smallest(W, weight(A, W))], []).
meaning(highest_total, A, [largest(S, sum(W, (owns(A, C), weight(C, W)), S))], [ann]).
meaning(most, A, [most(A, C, owns(A, C))], [ann]).
meaning(fewest_counts_zero, A, [fewest(A, C, (person(A), owns(A, C), cat(C)))], [cy]).
meaning(between_includes_its_ends, A, [weight(A, W), between(W, 1, 2)], [kit]).
meaning(variables_compare, A, [weight(A, W), weight(kit, V), at_most(W, V)], [kit]).
meaning(dates_compare, A, [born(A, D), above(D, date(2020, 9, 30))], [kit]).
meaning(dates_rank, A, [smallest(D, born(A, D))], [stray]).

conjoined(Goal, Goals, (Goal, Goals)).

linked(_, Last-Goals, Next-(knows(Last, Next), Goals)).

:- begin_tests(executor, [setup(load_pets)]).

test(meaning_in_every_order, [forall(meaning(_, Answer, Conjuncts, Expected)), Answers == [Expected]]) :-
    findall(Values,
            (   permutation(Conjuncts, [First|Others]),
                foldl(conjoined, Others, First, Goal),
                execute(pets, answer(Answer, Goal), Values)
            ),
            All),
    sort(All, Answers).

test(a_chain_costs_the_sum_of_its_links, Values == [ann, bob, cy]) :-
    numlist(1, 40, Links),
    foldl(linked, Links, A-person(A), _-Goal),
    execute(pets, answer(A, Goal), 500_000, Values).

test(work_limit, throws(chill_error(limit, _, _, _))) :-
    execute(pets, answer(A, (owns(A, B), cat(B))), 10, _).

test(refused, [ forall(member(Query, [ _, cat(_), answer(_, _), answer(A, shell(A)), answer(A, (cat(A), halt)),
                                       answer(A, user:cat(A)), answer(A, \+ cat(A)), answer(_, cat(_)),
                                       answer(A, const(A, _)), answer(A, (cat(A), above(A, kit))) ])),
                throws(chill_error(input, _, _, _)) ]) :-
    must_be_query(pets, Query).

test(a_domain_as_data, Values == [ann, bob, cy]) :-
    findall(Term, domain_clause(pets, Term), Terms),
    domain_from_clauses(copy_of_pets, Terms),
    execute(copy_of_pets, answer(A, (knows(A, B), owns(B, id(tom, _)))), Values).

:- end_tests(executor).
