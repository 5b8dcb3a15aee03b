:- encoding(utf8).
:- module(chill_rankings, [learn_rankings/2, with_ranked_sorts/3]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../model', [each_known/3, known/3, learn/2]).
:- use_module(sorts, [figure_sorts/2, variable_sorts/4]).

/** <module> Words that mean `largest` or `smallest` only of numbers

"The lowest population" is the smallest one, but "the lowest state" is not the smallest state.
*/

least_uses(3).

%!  learn_rankings(+Model, +Examples:list(pair)) is det.
%
%   Examples are `Buffer-Graph`. A word ranks only numbers if no example needs it for anything else, and it
%   either has another superlative sense or was seen often enough.

learn_rankings(Model, Examples) :-
    figure_sorts(Model, Figures),
    findall(Stem-Name-Use, ( member(Example, Examples), use(Model, Figures, Example, Stem, Name, Use) ), Uses),
    findall(ranks_numbers(Stem, Name)-true,
            (   each_known(Model, senses([Stem]), Senses),
                member(sense([mark(Name)-_], _), Senses),
                memberchk(Name, [largest, smallest]),
                \+ memberchk(Stem-Name-thing, Uses),
                (   member(sense([mark(Other)-_], _), Senses),
                    Other \== Name
                ->  true
                ;   aggregate_all(count, member(Stem-Name-_, Uses), Count),
                    least_uses(Least),
                    Count >= Least
                )
            ),
            Entries),
    learn(Model, Entries).

use(Model, Figures, Buffer-graph(_, Literals), Stem, Name, Use) :-
    member(mark(Name)-[Variable], Literals),
    variable_sorts(Model, Literals, Variable, Sorts),
    findall(Grade-Own,
            (   member(item(_, word(_, Own, _, _), Options), Buffer),
                member(option(1, meaning(_, _, [mark(Name)-_], _), lexicon(Grade)), Options)
            ),
            Words),
    member(Grade-Stem, Words),
    (   Sorts /\ Figures =\= 0
    ->  Use = number
    ;   \+ ( member(Surer-_, Words), Surer > Grade, aggregate_all(count, member(mark(Name)-_, Literals), 1) ),
        Use = thing
    ).

%!  with_ranked_sorts(+Model, +Item, -Narrowed) is det.

with_ranked_sorts(Model, item(Index, Word, Options), item(Index, Word, Narrowed)) :-
    maplist(narrowed(Model, Word), Options, Narrowed).

narrowed(Model, word(_, Stem, _, _), Option, Narrowed) :-
    (   Option = option(1, meaning(Name, mark, Literals, [slot(1, _, Role, Roles)]), Evidence),
        known(Model, ranks_numbers(Stem, Name), _)
    ->  figure_sorts(Model, Figures),
        Narrowed = option(1, meaning(Name, mark, Literals, [slot(1, Figures, Role, Roles)]), Evidence)
    ;   Narrowed = Option
    ).
