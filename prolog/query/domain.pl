:- encoding(utf8).
:- module(chill_domain,
          [ load_domain/4, fill_domain/3, unload_domain/1, domain_clause/2, domain_from_clauses/2,
            domain_predicate/2, domain_superlative/4, domain_wording/4, domain_unit/3, domain_sorts/3,
            domain_fact_predicate/2, domain_fact/2, domain_rule/3,
            domain_has_facts/1, domain_size/2, domain_is_large/1, domain_holds/2, domain_goal/3, domain_name/3
          ]).
:- use_module(library(lists), [member/2, sum_list/2]).
:- use_module('../errors', [refuse/2, refuse/4]).
:- use_module(clauses, [declaration/2, each_clause/2, stored_fact/2, stored_goal/2]).
:- use_module(purity, [stored_rule/3]).

/** <module> Domains: what a query may call

A domain is named by an atom, which is also the module that holds its facts and rules. It declares:

  - predicate(Name/Arity), which queries may call
  - superlative(Name, Measure, max or min)
  - sorts(Name/Arity, Sorts), if they are fixed, as they are for tables
  - wording(Name/Arity, Key, Text), for paraphrases
  - unit(Name, Unit), and unit_of(Name, Other) for a measure that has the unit of whichever Other agrees
*/

:- dynamic declared/2, rule/2, fact_predicate/2, size/2.

%!  large_above(-Facts) is det.
%
%   Larger tables are indexed as they load, so that the first query is as quick as the next.

large_above(10_000).

%!  load_domain(+D, +Declarations:list, +Facts:list, +Rules:list) is det.
%
%   Facts and Rules are lists of source(File, Text). A domain with neither runs its queries elsewhere.

load_domain(D, Declarations, Facts, Rules) :-
    all_or_nothing(D,
        (   forall(member(Declaration, Declarations), assertz(declared(D, Declaration))),
            forall(member(source(File, Text), Rules), each_clause(source(File, Text), add_rule(D, File))),
            forall(member(Source, Facts), add_facts(D, Source)),
            (   Facts == [], Rules == []
            ->  true
            ;   compile(D)
            )
        )).

%!  fill_domain(+D, +Facts:list, +Rules:list) is det.
%
%   Load the facts and rules of a domain that has only its declarations.

fill_domain(D, Facts, Rules) :-
    findall(Declaration, declared(D, Declaration), Declarations),
    load_domain(D, Declarations, Facts, Rules).

%!  domain_clause(+D, -Term) is nondet.
%!  domain_from_clauses(+D, +Terms:list) is det.
%
%   A whole domain as plain data, and back. The rules are checked again.

domain_clause(D, declared(Declaration)) :-
    declared(D, Declaration).
domain_clause(D, rule(Rule)) :-
    rule(D, at(_, _, Rule)).
domain_clause(D, rule((:- dynamic(Predicate)))) :-
    fact_predicate(D, Predicate).
domain_clause(D, fact(Fact)) :-
    domain_fact(D, Fact).

domain_from_clauses(D, Terms) :-
    all_or_nothing(D,
        (   forall(member(declared(Declaration), Terms), assertz(declared(D, Declaration))),
            forall(member(rule(Rule), Terms), add_rule(D, null, Rule, null)),
            forall(member(fact(Fact), Terms), add_fact(D, Fact, null)),
            compile(D)
        )).

all_or_nothing(D, Load) :-
    unload_domain(D),
    set_module(D:base(system)),
    catch(Load, Error, (unload_domain(D), throw(Error))).

%!  unload_domain(+D) is det.

unload_domain(D) :-
    forall(( defined(D, Name/Arity), functor(Head, Name, Arity), stored_goal(Head, Stored) ),
           retractall(D:Stored)),
    retractall(declared(D, _)),
    retractall(rule(D, _)),
    retractall(fact_predicate(D, _)),
    retractall(size(D, _)).

defined(D, Predicate) :-
    fact_predicate(D, Predicate).
defined(D, Name/Arity) :-
    rule(D, at(_, _, (Head :- _))),
    functor(Head, Name, Arity).

add_rule(D, File, Clause, Line) :-
    (   subsumes_term((:- _), Clause)
    ->  Clause = (:- Directive),
        declaration(Directive, Dynamic),
        forall(member(Predicate, Dynamic), add_fact_predicate(D, Predicate))
    ;   ( subsumes_term((_ :- _), Clause) -> Rule = Clause ; Rule = (Clause :- true) ),
        Rule = (Head :- _),
        compound(Head), compound_name_arity(Head, Name, Arity), atom(Name), Arity > 0,
        \+ memberchk(Name, [:, -->, =>, ?-, ','])
    ->  assertz(rule(D, at(File, Line, Rule)))
    ;   refuse("a rule is name(Argument, ...) :- Goals", [])
    ).

add_facts(D, source(File, Text)) :-
    findall(Predicate, fact_predicate(D, Predicate), Expected),
    each_clause(source(File, Text), add_fact(D)),
    (   Expected = [Example|_], \+ ( member(Predicate, Expected), fact_count(D, Predicate, Count), Count > 0 )
    ->  refuse(File, null, "holds none of the facts that the domain's rules use, such as ~q", [Example])
    ;   true
    ).

add_fact(D, Clause, _Line) :-
    (   compound(Clause), Clause = (:- Directive)
    ->  declaration(Directive, Dynamic),
        forall(member(Predicate, Dynamic), add_fact_predicate(D, Predicate))
    ;   stored_fact(Clause, Stored),
        functor(Clause, Name, Arity),
        (   fact_predicate(D, Name/Arity)
        ->  true
        ;   must_fit_schema(D, Name/Arity),
            add_fact_predicate(D, Name/Arity)
        ),
        assertz(D:Stored)
    ).

%   A row with a value too few or too many would silently be missing from every answer.
must_fit_schema(D, Name/Arity) :-
    (   fact_predicate(D, Name/Usual),
        \+ declared(D, predicate(Name/Arity)),
        \+ ( rule(D, at(_, _, Rule)), mentions(Rule, Name/Arity) )
    ->  refuse("~q has ~d values here, but needs ~d", [Name, Arity, Usual])
    ;   true
    ).

mentions(Term, Name/Arity) :-
    compound(Term),
    (   compound_name_arity(Term, Name, Arity)
    ;   arg(_, Term, Part), mentions(Part, Name/Arity)
    ).

add_fact_predicate(D, Name/Arity) :-
    (   fact_predicate(D, Name/Arity)
    ->  true
    ;   assertz(fact_predicate(D, Name/Arity)),
        functor(Head, Name, Arity),
        stored_goal(Head, Stored),
        functor(Stored, StoredName, Arity),
        dynamic(D:StoredName/Arity)
    ).

fact_count(D, Name/Arity, Count) :-
    functor(Head, Name, Arity),
    stored_goal(Head, Stored),
    (   predicate_property(D:Stored, number_of_clauses(Count))
    ->  true
    ;   Count = 0
    ).

compile(D) :-
    findall(Count, ( fact_predicate(D, Predicate), fact_count(D, Predicate, Count) ), Counts),
    sum_list(Counts, Size),
    forall(fact_predicate(D, Predicate), index(D, Predicate)),
    findall(Predicate, defined(D, Predicate), Predicates),
    sort(Predicates, Defined),
    forall(rule(D, at(File, Line, Rule)),
           (   catch(stored_rule(Defined, Rule, Stored), chill_error(_, Cause, _, _),
                     refuse(File, Line, "~w", [Cause])),
               assertz(D:Stored)
           )),
    forall(( domain_predicate(D, Predicate), \+ memberchk(Predicate, Defined) ),
           refuse("the domain declares ~q, but has no fact or rule for it", [Predicate])),
    assertz(size(D, Size)).

index(D, Name/Arity) :-
    large_above(Limit),
    (   fact_count(D, Name/Arity, Count), Count > Limit
    ->  forall(( between(1, Arity, Position), functor(Probe, Name, Arity), arg(Position, Probe, '') ),
               ( domain_holds(D, Probe) ; true ))
    ;   true
    ).

%!  domain_predicate(+D, ?Predicate) is nondet.
%!  domain_superlative(+D, ?Name, ?Measure, ?MaxOrMin) is nondet.
%!  domain_wording(+D, +Predicate, ?Key, -Text) is nondet.
%
%   What D declares. `largest` and `smallest` always exist; Measure is `none` if they only rank numbers.

domain_predicate(D, Predicate) :-
    declared(D, predicate(Predicate)).

domain_superlative(D, Name, Measure, Best) :-
    declared(D, superlative(Name, Measure, Best)).
domain_superlative(D, Name, none, Best) :-
    member(Name-Best, [largest-max, smallest-min]),
    \+ declared(D, superlative(Name, _, _)).

domain_wording(D, Predicate, Key, Text) :-
    declared(D, wording(Predicate, Key, Text)).

%!  domain_sorts(+D, ?Predicate, -Sorts:list(atom)) is nondet.

domain_sorts(D, Predicate, Sorts) :-
    declared(D, sorts(Predicate, Sorts)).

%!  domain_fact_predicate(+D, ?Predicate) is nondet.
%!  domain_fact(+D, ?Fact) is nondet.
%!  domain_rule(+D, ?Head, -Body) is nondet.
%
%   What D was loaded from.

domain_fact_predicate(D, Predicate) :-
    fact_predicate(D, Predicate).

domain_fact(D, Fact) :-
    ( var(Fact) -> true ; functor(Fact, Name, Arity) ),
    fact_predicate(D, Name/Arity),
    functor(Fact, Name, Arity),
    stored_goal(Fact, Stored),
    clause(D:Stored, true),
    ground(Fact).

domain_rule(D, Head, Body) :-
    rule(D, at(_, _, (Head :- Body))).

%!  domain_unit(+D, +Measurement, -Unit) is semidet.
%
%   The unit of a solution such as area(Thing, Number). A unit(Measure, Unit) fact overrides a declaration.

domain_unit(D, Measurement, Unit) :-
    Measurement =.. [Measure|Arguments],
    (   domain_holds(D, unit(Measure, Stated))
    ->  Unit = Stated
    ;   declared(D, unit(Measure, Declared))
    ->  Unit = Declared
    ;   declared(D, unit_of(Measure, Other)),
        Same =.. [Other|Arguments],
        domain_holds(D, Same),
        \+ declared(D, unit_of(Other, _))
    ->  domain_unit(D, Same, Unit)
    ).

%!  domain_has_facts(+D) is semidet.
%!  domain_size(+D, -Facts:integer) is det.
%!  domain_is_large(+D) is semidet.

domain_has_facts(D) :-
    size(D, _).

domain_size(D, Facts) :-
    ( size(D, Count) -> Facts = Count ; Facts = 0 ).

domain_is_large(D) :-
    size(D, Facts),
    large_above(Limit),
    Facts > Limit.

%!  domain_holds(+D, +Goal) is nondet.
%!  domain_goal(+D, +Goal, -Callable) is semidet.
%
%   Goal follows from the facts and rules. A solution may come more than once.

domain_holds(D, Goal) :-
    domain_goal(D, Goal, Callable),
    call(Callable).

domain_goal(D, Goal, D:Stored) :-
    stored_goal(Goal, Stored),
    functor(Stored, Name, Arity),
    current_predicate(D:Name/Arity).

%!  domain_name(+D, ?Constant, ?Name) is nondet.
%
%   Name is an atom, or a list of atoms that are said in a row.

domain_name(D, Constant, Name) :-
    domain_holds(D, named(Constant, Name)).
