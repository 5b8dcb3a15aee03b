:- encoding(utf8).
:- module(chill_exercises, [exercise/6, exercise_material/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, max_list/2, member/2, select/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../model', [known/3]).
:- use_module('../parser/examples', [example/4, example_answer/3]).
:- use_module('../parser/copies', [spelled_name/3]).
:- use_module('../parser/meanings', [buffer/3]).
:- use_module('../parser/sorts', [constant_sorts/3]).

/** <module> Exercises: the examples, and variations that show what the examples alone do not

  - `masked(Index, rare)` hides an example's rare words, to show what unknown words tend to be.
  - `masked(Index, stem(Stem))` hides one common word, to show what a new word may mean in its place.
  - `recombined(Place, Host, Donor)` puts one question in another, to show how phrases nest. Place is the
    sort of a name to replace: "rivers in Texas" and "what is the largest state" give "rivers in the largest
    state". Or it is a kind: that and "states bordering Ohio" give "the largest states bordering Ohio".
*/

rare(3).
max_literals(host, 7).
max_literals(donor, 4).

%!  exercise(+Handle, +Model, +Exercise, -Buffer, -Graph, -Answer) is semidet.
%
%   A plain number is that example itself.

exercise(Handle, Model, masked(Index, Which), Buffer, Graph, Answer) :-
    !,
    exercise(Handle, Model, Index, Plain, Graph, Answer),
    findall(Word, hidden(Which, Model, Plain, Graph, Word), Hidden),
    maplist(masked(Hidden), Plain, Words),
    buffer(Model, Words, Buffer).
exercise(Handle, Model, recombined(Place, Host, Donor), Buffer, graph(Root, Literals), unknown) :-
    !,
    donor(Handle, Donor, Place, Phrase, Given),
    host(Handle, Host, Place, Before-After, Variable, graph(Root, Own)),
    \+ ( member(Predicate-Variables, Own), memberchk(Variable, Variables), member(Other-Ends, Given),
         ( memberchk(1, Ends), Other == Predicate ; Other-Predicate = mark(_)-mark(_) )
       ),
    append([Before, Phrase, After], Items),
    maplist(arg(2), Items, Words),
    buffer(Model, Words, Buffer),
    findall(Number, ( member(_-Variables, Own), member(Number, Variables) ), Numbers),
    max_list(Numbers, Highest),
    maplist(moved(Variable, Highest), Given, Moved),
    append(Own, Moved, Literals).
exercise(Handle, _, Index, Buffer, Graph, Answer) :-
    example(Handle, Index, Buffer, Graph),
    example_answer(Handle, Index, Answer).

%!  exercise_material(+Handle, +Model, -Material:dict) is det.
%
%   The examples that can be masked, those with a name to copy (the rarest first), `[Stem, Index]` for
%   the uses of common words, and `[Place, Index]` for the examples that can be hosts or donors.

exercise_material(Handle, Model,
                  _{maskable: Maskable, uses: Uses, copyable: Copyable, hosts: Hosts, donors: Donors}) :-
    findall([Stem, Index],
            ( short_example(Handle, host, Index, Buffer, _), common_word(Model, Buffer, Stem) ),
            Found),
    sort(Found, Uses),
    findall(Index, ( example(Handle, Index, Buffer, Graph), once(hidden(rare, Model, Buffer, Graph, _)) ), Maskable),
    findall(Count-Index, ( example(Handle, Index, Buffer, Graph), new_name(Model, Buffer, Graph, Count-_) ), Named),
    keysort(Named, RarestFirst),
    pairs_values(RarestFirst, Copyable),
    findall([Place, Index], host(Handle, Index, Place, _, _, _), Hosts),
    findall([Place, Index], donor(Handle, Index, Place, _, _), Donors).

% The words that a new question could as well have had for the first time.
hidden(rare, Model, Buffer, _, Word) :-
    member(item(_, Word, _), Buffer),
    Word = word(_, Stem, _, []),
    known(Model, stem(Stem), Count),
    rare(Rare),
    Count =< Rare.
hidden(rare, Model, Buffer, Graph, Word) :-
    new_name(Model, Buffer, Graph, _-[First|Words]),
    (   Word = First
    ;   member(Word, Words),
        arg(4, Word, [])
    ).
hidden(stem(Stem), _, Buffer, _, Word) :-
    member(item(_, Word, _), Buffer),
    Word = word(_, Stem, _, []).

common_word(Model, Buffer, Stem) :-
    member(item(_, word(_, Stem, _, []), Options), Buffer),
    once(( member(option(1, meaning(_, Class, _, _), lexicon(Grade)), Options), Grade >= 2, Class \== scope )),
    known(Model, stem(Stem), Count),
    rare(Rare),
    Count > Rare.

% The least usual of the names that the parser could copy.
new_name(Model, Buffer, Graph, Rarest) :-
    known(Model, copies, Copies),
    findall(Uses-Run,
            (   spelled_name(Buffer, Graph, name(span(_, Run, _), Constant, Pattern)),
                constant_sorts(Model, Constant, Sorts),
                once(( member(Sort-Pattern, Copies), Sort /\ Sorts =\= 0 )),
                known(Model, shape(named(Constant)), Uses)
            ),
            Names),
    keysort(Names, [Rarest|_]).

masked(Hidden, item(_, Word, _), Masked) :-
    (   memberchk(Word, Hidden)
    ->  Word = word(Form, _, Typed, _),
        Masked = word(Form, ?, Typed, [])
    ;   Masked = Word
    ).

% The name must be all that is said of its variable, with no kind word beside it.
host(Handle, Index, Sort, Before-After, Variable, graph(Root, Others)) :-
    short_example(Handle, host, Index, Buffer, graph(Root, Literals)),
    select(const(Constant)-[Variable], Literals, Others),
    Variable \== Root,
    \+ memberchk(_-[Variable], Others),
    once(( append(Before, Later, Buffer),
           Later = [item(_, _, Options)|_],
           member(option(Length, meaning(_, _, [const(Constant)-_], [slot(_, Sort, _, _)]), name), Options)
         )),
    length(Name, Length),
    append(Name, After, Later),
    \+ ( ( last(Before, Beside) ; After = [Beside|_] ), kind_word(Beside, _, Sort) ).
host(Handle, Index, Name, Before-After, Variable, graph(Root, Others)) :-
    short_example(Handle, host, Index, Buffer, graph(Root, Literals)),
    select(Kind-[Variable], Literals, Others),
    kind_name(Kind, Name),
    Others = [_|_],
    \+ memberchk(Kind-_, Others),
    \+ memberchk(const(_)-[Variable], Others),
    findall(Left-Right, ( append(Left, [Item|Right], Buffer), once(kind_word(Item, Kind, _)) ), [Before-After]).

kind_name(goal(Template), Name) :-
    functor(Template, Name, 1).

% The phrase runs from the first word that has a meaning to the last. For a name it takes one more, as an article.
donor(Handle, Index, Place, Phrase, Literals) :-
    short_example(Handle, donor, Index, Buffer, graph(1, Literals)),
    Literals = [_, _|_],
    once(( member(Kind-[1], Literals), member(Item, Buffer), kind_word(Item, Kind, Sort) )),
    findall(At, meaningful(Buffer, Literals, At), Places),
    Places = [First|_],
    max_list(Places, Last),
    (   Place = Sort,
        Start is max(First - 1, min(First, 2))
    ;   kind_name(Kind, Place),
        Start = First
    ),
    findall(item(At, Word, []), ( member(item(At, Word, _), Buffer), between(Start, Last, At) ), Phrase).

short_example(Handle, Part, Index, Buffer, graph(Root, Literals)) :-
    max_literals(Part, Most),
    example(Handle, Index, Buffer, graph(Root, Literals)),
    length(Literals, Count),
    Count =< Most.

kind_word(item(_, _, Options), Kind, Sort) :-
    member(option(_, meaning(_, kind, [Kind-_], [slot(_, Sort, _, _)]), _), Options).

meaningful(Buffer, Literals, Place) :-
    member(item(At, _, Options), Buffer),
    member(option(Length, meaning(_, _, [Predicate-_|_], _), _), Options),
    memberchk(Predicate-_, Literals),
    End is At + Length - 1,
    between(At, End, Place).

moved(Root, Offset, Predicate-Variables, Predicate-Moved) :-
    maplist(moved_variable(Root, Offset), Variables, Moved).

moved_variable(Root, _, 1, Root) :- !.
moved_variable(_, Offset, Variable, Moved) :-
    Moved is Variable + Offset.
