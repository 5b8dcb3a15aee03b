:- encoding(utf8).
:- module(chill_doubt, [doubt/4, close_share/1, namesakes/2]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, last/2, list_to_set/2, member/2, nextto/3, select/3]).
:- use_module('../model', [known/3, model_domain/2]).
:- use_module('../words/sentence', [is_known/2]).
:- use_module(comparisons, [has_open_negation/2, is_groundless/3, is_weighty/2]).
:- use_module(guesses, [is_guess/1]).
:- use_module(idleness, [is_idle/3]).
:- use_module(meanings, [name_covers/3]).

/** <module> When to say "I don't know"

A reading may pass over only the words that training has seen mean nothing. Any other word could be what
the question is about: "the highest rainfall" is not "the highest point".
*/

least_confidence(0.75).

%!  close_share(-Share) is det.
%
%   A reading with this share of the best one's confidence is shown beside it.

close_share(0.15).

%!  doubt(+Model, +Buffer, +Derivations, -Doubt) is det.
%
%   Doubt is `none`, or a string that says why the best derivation is not to be trusted.

doubt(Model, Buffer, Derivations, Doubt) :-
    (   reason(Model, Buffer, Derivations, Format, Arguments)
    ->  format(string(Doubt), Format, Arguments)
    ;   Doubt = none
    ).

reason(Model, Buffer, Derivations, Format, [List]) :-
    findall(Word, left_out(Model, Buffer, Derivations, Word), Found),
    list_to_set(Found, Words),
    findall(Word, ( member(Word, Words), Word = word(_, _, _, []), \+ is_known(Model, Word) ), Unknown),
    (   Unknown = [_|_]
    ->  Format = "I don't know ~w",
        quoted_list(Unknown, List)
    ;   Words = [_|_],
        Derivations = [_|_]
    ->  Format = "I can't fit ~w into a query",
        quoted_list(Words, List)
    ).
reason(Model, _, [derivation(_, Graph, Steps)|_], "I don't know what to compare them by", []) :-
    is_groundless(Model, Graph, Steps).
reason(Model, _, [derivation(_, Graph, _)|_], "I can't tell how much the negation covers", []) :-
    has_open_negation(Model, Graph).
reason(_, _, [], "I found no reading of this question", []).
reason(_, _, Derivations, "I am not sure what this question means", []) :-
    least_confidence(Least),
    Derivations = [derivation(Best, Graph, _)|Others],
    Best < Least,
    \+ ( Others = [derivation(Second, Other, _)|_], namesakes(Graph, Other), Best + Second >= Least,
         close_share(Share), Second >= Share * Best
       ).

%!  namesakes(+Graph, +Other) is nondet.
%
%   Two readings that differ only in what a name stands for are both shown.

namesakes(graph(Root, Literals), graph(Root, Others)) :-
    select(const(_)-Variables, Literals, Rest),
    select(const(_)-Variables, Others, Rest).

left_out(Model, Buffer, [], Word) :-
    member(item(Index, Word, _), Buffer),
    \+ name_covers(Buffer, _, Index),
    \+ is_known(Model, Word).
left_out(Model, Buffer, [derivation(_, Graph, Steps)|_], Word) :-
    (   unexplained(Model, Buffer, Graph, Steps, Word)
    ;   contradicted(Steps, Word)
    ;   unproven(Model, Steps, Word)
    ;   counts_the_best(Steps, Word)
    ;   member(state([item(_, Word, _)|_], _, _, _, _, _)-introduce(Option, _), Steps),
        (   is_guess(Option)
        ;   Option = option(_, _, copy(_)),
            \+ model_domain(Model, none)
        )
    ).

% "The state of Texas": a kind word that is sometimes idle, shortly before or after a name of just its sort.
implied_kind(Model, item(Index, word(_, Stem, _, _), Options), Steps) :-
    known(Model, seldom_idle(Stem), _),
    member(option(1, meaning(_, kind, _, [slot(_, Sort, _, _)]), lexicon(_)), Options),
    member(state([item(At, _, _)|_], _, _, _, _, _)-introduce(option(_, Name, _), _), Steps),
    Name = meaning(_, const, _, [slot(_, Sort, _, _)]),
    abs(At - Index) =< 3.

% A kind word beside a name is idle only if the query has such a thing: Lake Erie is not the city.
contradicted(Steps, Word) :-
    ( nextto(Skip, Naming, Steps) ; nextto(Naming, Skip, Steps) ),
    Naming = _-introduce(option(_, meaning(_, const, _, _), name), _),
    Skip = state([item(_, Word, Options)|_], _, _, _, _, _)-skip,
    memberchk(option(1, meaning(_, kind, _, [slot(_, Kind, _, _)]), lexicon(Grade)), Options),
    Grade >= 2,
    last(Steps, state(_, _, Sorts, _, _, _)-_),
    \+ ( arg(_, Sorts, Mask), Mask /\ Kind =\= 0 ).

% That an example or two had a word idle says little of "over 2000" or "Texas or Utah", where it may be the point.
unproven(Model, Steps, Word) :-
    append(Earlier, [state([item(_, Word, _)|_], _, _, _, _, _)-skip, Next|_], Steps),
    arg(2, Word, Stem),
    known(Model, stem(Stem), Uses),
    Uses =< 2,
    names(Next, Constant),
    (   number(Constant)
    ;   last(Earlier, Previous),
        names(Previous, _)
    ).

% In "the 3 largest cities" the number is no figure of theirs, and a query cannot say how many to give.
counts_the_best(Steps, Word) :-
    nextto(Naming, _-introduce(option(_, meaning(_, mark, _, _), _), _), Steps),
    names(Naming, Number),
    integer(Number),
    between(2, 20, Number),
    Naming = state([item(_, Word, _)|_], _, _, _, _, _)-introduce(_, Links),
    \+ memberchk(link(_, _, same), Links).

names(_-introduce(option(_, meaning(_, const, [const(Constant)-_], _), name), _), Constant).

% A word that the derivation skips, though it is not idle and the query does not say it anyway.
unexplained(Model, Sentence, graph(_, Literals), Steps, Word) :-
    member(state(Buffer, _, _, Built, _, _)-skip, Steps),
    Buffer = [Item|_],
    Item = item(Index, Word, Options),
    ( \+ is_idle(Model, Sentence, Index) -> true ; is_weighty(Model, Item) ),
    \+ implied_kind(Model, Item, Steps),
    \+ ( Built == [], preamble(Model, Buffer) ),
    \+ (   member(option(_, meaning(_, _, Own, _), Evidence), Options),
           Evidence = lexicon(_),
           forall(member(Predicate-_, Own), memberchk(Predicate-_, Literals))
       ).

% Unknown words may open a question, before a word that in training only ever followed idle ones.
preamble(Model, [item(Index, Word, _)|Later]) :-
    Word = word(Form, _, Typed, []),
    \+ is_known(Model, Word),
    ( Form == Typed ; Index =:= 1 ),
    (   Later = [item(_, word(_, Stem, _, _), _)|_],
        known(Model, opener(Stem), _)
    ->  true
    ;   preamble(Model, Later)
    ).

quoted_list(Words, List) :-
    maplist(quoted, Words, Quoted),
    atomic_list_concat(Quoted, ', ', List).

quoted(word(_, _, Typed, _), Quoted) :-
    atomic_list_concat(['"', Typed, '"'], Quoted).
