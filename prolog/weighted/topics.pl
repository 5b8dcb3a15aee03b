:- encoding(utf8).
:- module(chill_topics, [learn_topics/2, telling_words/3, topics/2]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, sum_list/2]).
:- use_module(library(ordsets), [ord_disjoint/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../model', [known/3, learn/2]).
:- set_prolog_flag(optimise, true).

/** <module> How surely a word's topic turns up in the query

A word may often be skipped and yet seldom be lost: "degree" is idle in "a degree in art" only because the
name brings the relation. A topic is a predicate's name, whatever its arity.
*/

%!  learn_topics(+Model, +Examples:list(pair)) is det.
%
%   Examples are `Buffer-Graph`. A word gets `telling(Stem)-Grade` if at most one of 2^Grade queries lacks its
%   topics, or grade 5 if it is common and none does.

learn_topics(Model, Examples) :-
    findall(Stem-Lost,
            (   member(Buffer-graph(_, Literals), Examples),
                topics(Literals, Said),
                word_topics(Buffer, Stem, Own),
                ( ord_disjoint(Own, Said) -> Lost = 1 ; Lost = 0 )
            ),
            Found),
    keysort(Found, Sorted),
    group_pairs_by_key(Sorted, Words),
    findall(telling(Stem)-Grade,
            (   member(Stem-Uses, Words),
                known(Model, stem(Stem), _),
                length(Uses, Count),
                sum_list(Uses, Losses),
                (   Losses =:= 0,
                    Count >= 16
                ->  Grade = 5
                ;   Grade is min(4, msb((Count + 1) // (Losses + 1)))
                )
            ),
            Entries),
    learn(Model, Entries).

%!  telling_words(+Model, +Buffer, -Words) is det.
%
%   Each is `telling(Stem, Grade, Topics)`.

telling_words(Model, Buffer, Words) :-
    findall(telling(Stem, Grade, Topics),
            ( word_topics(Buffer, Stem, Topics), known(Model, telling(Stem), Grade) ),
            Words).

word_topics(Buffer, Stem, Topics) :-
    member(item(_, word(_, Stem, _, _), Options), Buffer),
    findall(Literal,
            (   member(option(1, meaning(_, Class, [Literal|_], _), Evidence), Options),
                ( Evidence = lexicon(_) -> true ; Evidence-Class = name-const )
            ),
            Literals),
    Literals = [_|_],
    topics(Literals, Topics).

%!  topics(+Literals, -Topics:ordset) is det.

topics(Literals, Topics) :-
    maplist(topic, Literals, Found),
    sort(Found, Topics).

topic(Predicate-_, Topic) :-
    (   Predicate = goal(Template)
    ->  functor(Template, Topic, _)
    ;   Topic = Predicate
    ).
