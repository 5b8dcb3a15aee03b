:- encoding(utf8).
:- module(chill_guesses, [learn_open_names/2, learn_copies/2, guess/5, spelled_name/3, letter_case/2]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, clumped/2, member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../model', [each_known/3, known/3, learn/3, memo/4, model_domain/2]).
:- use_module('../query/domain', [domain_has_facts/1, domain_name/3]).
:- use_module('../words/names', [grounded/2, learn_name/3, name_key/2, named/3, ungrounded/2]).
:- use_module('../words/sentence', [is_known/2, stem/3]).
:- use_module(sorts, [constant_sorts/3]).

/** <module> What an unknown word may mean

It may mean what the rare words of the training questions mostly mean. Or, where the training queries have
constants that no list of names holds, it may be such a constant, to be copied from the question.
*/

max_copied_words(3).
least_copies(3).

%!  guess(+Model, +Words, -Length, -Literals, -Evidence) is nondet.
%
%   The first Length of Words are unknown. Evidence is `guess`, `likeness` to a known word, or `copy(Sort)`.

guess(Model, [Word|_], 1, Literals, guess) :-
    unknown(Model, Word),
    known(Model, guesses, Guesses),
    member(Literals, Guesses),
    \+ memberchk(scope(_)-_, Literals).
guess(Model, [Word|_], 1, Literals, likeness) :-
    unknown(Model, Word),
    setof(Found, alike_sense(Model, Word, Found), Senses),
    member(Literals, Senses).
guess(Model, Words, Length, [const(Constant)-[1]], copy(Sort)) :-
    known(Model, copies, Copies),
    max_copied_words(Most),
    between(1, Most, Length),
    length(Run, Length),
    append(Run, _, Words),
    append([First|Unknown], Head, Run),
    maplist(unknown(Model), [First|Unknown]),
    member(Sort-Pattern, Copies),
    is_name(Head, Model, Sort),
    spelled(Run, Pattern, Constant).

% One word holds the other, as a compound or a comparative does. Or it is a name with an ending.
alike_sense(Model, word(Form, _, _, _), Literals) :-
    stem(Model, Form, Own),
    memo(Model, telling_stems, Stems, findall(Stem, telling_stem(Model, Stem), Stems)),
    member(Stem, Stems),
    (   sub_atom(Own, _, _, _, Stem)
    ;   is_telling(Own),
        sub_atom(Stem, _, _, _, Own)
    ),
    known(Model, senses([Stem]), Senses),
    member(sense(Literals, Grade), Senses),
    Grade >= 2.
alike_sense(Model, word(Form, _, _, _), [const(Constant)-[1]]) :-
    member(Ending, [1, 2]),
    sub_atom(Form, 0, Length, Ending, Key),
    Length >= 3,
    named(Model, Key, Constant).

telling_stem(Model, Stem) :-
    each_known(Model, senses([Stem]), _),
    is_telling(Stem).

is_telling(Text) :-
    atom_length(Text, Length),
    Length >= 4.

% A new name may end in an old one of its sort: "test engineer".
is_name([], _, _).
is_name([word(_, _, _, Mentions)|Words], Model, Sort) :-
    length([_|Words], Length),
    once(( member(Length-Constant, Mentions), \+ number(Constant),
           constant_sorts(Model, Constant, Sorts), Sorts /\ Sort =\= 0
         )).

unknown(Model, Word) :-
    Word = word(_, _, _, []),
    \+ is_known(Model, Word).

% A pattern is a letter case, and the term that goes round the name.
spelled(Words, pattern(Case, Wrapper), Constant) :-
    maplist(cased(Case), Words, Parts),
    atomic_list_concat(Parts, ' ', Name),
    wrapped(Wrapper, Name, Constant).

wrapped(bare, Name, Name) :-
    atom(Name).
wrapped(term(Functor, Rest), Name, Constant) :-
    Constant =.. [Functor, Name|Rest].

cased(lower, word(Form, _, _, _), Form).
cased(title, word(Form, _, _, _), Titled) :-
    sub_atom(Form, 0, 1, _, First),
    sub_atom(Form, 1, _, 0, Rest),
    upcase_atom(First, Capital),
    atom_concat(Capital, Rest, Titled).
cased(upper, word(Form, _, _, _), Upper) :-
    upcase_atom(Form, Upper).

%!  letter_case(+Constant, -Case) is det.

letter_case(Constant, Case) :-
    once(wrapped(_, Name, Constant)),
    (   downcase_atom(Name, Name)
    ->  Case = lower
    ;   upcase_atom(Name, Name)
    ->  Case = upper
    ;   Case = title
    ).

%!  learn_open_names(+Model, +Queries) is det.
%
%   A constant that the domain does not name is named by its own text.

learn_open_names(Model, Queries) :-
    findall(Constant, ( sub_term(Goal, Queries), nonvar(Goal), Goal = const(_, Open), grounded(Open, Constant) ), Found),
    sort(Found, Constants),
    forall(( member(Constant, Constants), wrapped(_, Name, Constant), atom(Name), is_open(Model, Constant),
             name_key(Name, Key), Key \== ''
           ),
           learn_name(Model, Key, Constant)).

is_open(Model, Constant) :-
    model_domain(Model, Domain),
    (   Domain == none
    ->  true
    ;   domain_has_facts(Domain),
        ungrounded(Constant, Open),
        \+ domain_name(Domain, Open, _)
    ).

%!  learn_copies(+Model, +Examples:list(pair)) is det.
%
%   Examples are `Buffer-Graph`. Keep the common patterns of each sort that has open names.

learn_copies(Model, Examples) :-
    findall(Sort-Constant-Pattern,
            (   member(Buffer-Graph, Examples),
                spelled_name(Buffer, Graph, name(_, Constant, Pattern)),
                is_open(Model, Constant),
                constant_sorts(Model, Constant, Sort),
                Sort /\ (Sort - 1) =:= 0
            ),
            Found),
    sort(Found, Names),
    findall(Sort-Pattern, member(Sort-_-Pattern, Names), Uses),
    msort(Uses, Sorted),
    clumped(Sorted, Counts),
    least_copies(Least),
    findall(Sort-Pattern,
            (   bagof(Count-Own, member(Sort-Own-Count, Counts), Patterns),
                aggregate_all(sum(Count), member(Count-_, Patterns), Total),
                Total >= Least,
                member(Count-Pattern, Patterns),
                Count * 5 >= Total
            ),
            Copies),
    (   Copies == []
    ->  true
    ;   learn(Model, copies, Copies)
    ).

%!  spelled_name(+Buffer, +Graph, -Name) is nondet.
%
%   Name is `name(Words, Constant, Pattern)`: the question spells a constant of its query.

spelled_name(Buffer, graph(_, Literals), name(Run, Constant, pattern(Case, Wrapper))) :-
    member(const(Constant)-_, Literals),
    once(wrapped(Wrapper, _, Constant)),
    maplist(arg(2), Buffer, Words),
    once(( append(_, Later, Words),
           Later = [word(_, _, _, Mentions)|_],
           member(Length-Constant, Mentions),
           length(Run, Length),
           append(Run, _, Later),
           member(Case, [lower, title, upper]),
           spelled(Run, pattern(Case, Wrapper), Constant)
         )).
