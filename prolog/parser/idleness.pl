:- encoding(utf8).
:- module(chill_idleness, [is_idle/3, is_often_unsaid/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../model', [known/3]).
:- use_module(meanings, [name_covers/3]).
:- use_module(sorts, [sort_mask/3]).
:- set_prolog_flag(optimise, true).

/** <module> Words that need no meaning, and relations that need no word
*/

%!  is_idle(+Model, +Buffer, +Index) is semidet.
%
%   A reading may pass over the word at Index.

is_idle(Model, Buffer, Index) :-
    Item = item(Index, _, _),
    memberchk(Item, Buffer),
    once(idle(Item, Buffer, Model)).

% Training saw it mean nothing, in such company if it mostly means something.
idle(item(_, word(_, Stem, _, _), _), _, Model) :-
    known(Model, idle(Stem), _).
idle(item(Index, word(_, Stem, _, _), _), Buffer, Model) :-
    member(Offset, [-1, 1]),
    Beside is Index + Offset,
    memberchk(item(Beside, Word, _), Buffer),
    (   arg(2, Word, Neighbour)
    ;   name_covers(Buffer, _, Beside),
        Neighbour = []
    ),
    known(Model, idle(Stem, Offset, Neighbour), _).
% "How many people" and "the number of inhabitants" count nothing: the measure is the number.
idle(item(Index, word(_, Stem, _, _), Options), Buffer, Model) :-
    known(Model, seldom_idle(Stem), _),
    memberchk(option(_, meaning(count, _, _, _), lexicon(_)), Options),
    leads_to_measure(Index, Buffer, Model).
% In "who is the highest paid employee", "who" says only what a later word does.
idle(item(Index, word(_, Stem, _, _), Options), Buffer, _) :-
    member(option(1, meaning(Kind, kind, _, _), lexicon(Grade)), Options),
    Grade >= 2,
    member(item(At, word(_, Other, _, _), Later), Buffer),
    At > Index,
    Other \== Stem,
    memberchk(option(_, meaning(Kind, kind, _, _), lexicon(_)), Later).

leads_to_measure(Index, Buffer, Model) :-
    Next is Index + 1,
    memberchk(item(Next, word(_, Stem, _, _), Options), Buffer),
    (   known(Model, idle(Stem), _),
        leads_to_measure(Next, Buffer, Model)
    ;   sort_mask(Model, number, Number),
        memberchk(option(_, meaning(_, relation, _, [_, slot(_, Number, _, _)]), Evidence), Options),
        \+ ( Evidence = guess(_), known(Model, stem(Stem), _) )
    ).

%!  is_often_unsaid(+Model, +Relation) is semidet.

is_often_unsaid(Model, Relation) :-
    known(Model, bridge(Relation), Uses),
    Uses > 5.
