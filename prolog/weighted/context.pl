:- encoding(utf8).
:- module(chill_context, [sentence_context/4, token/3, form/3, coming/3, commonness/3, rarity_at/3,
                          is_inside_name/2, spells/3, around/7, window/6]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, last/2, max_member/2, member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../model', [known/3]).
:- use_module('../parser/guesses', [is_guess/1]).
:- use_module('../parser/idleness', [is_idle/3, is_often_unsaid/2]).
:- use_module('../parser/meanings', [name_covers/3]).
:- use_module(outlines, [part/3]).
:- use_module(rarity, [rarity/3]).
:- use_module(topics, [telling_words/3]).
:- set_prolog_flag(optimise, true).

/** <module> A sentence as the features see it

A word's token is its stem or, inside a name, the name's sorts, so that what is learned of one name holds
for all. A number's token has its count of digits, and an unknown word's is `?`.
*/

%!  sentence_context(+Model, +Buffer, +OwnShapes, -Context) is det.

sentence_context(Model, Buffer, Shapes, context(Model, Words, Tokens, Cues)) :-
    Cues = cues(First, Second, Final, Plain, Shapes, Telling, Inside),
    tokens(Buffer, Model, 0, none, List),
    maplist(word_view(Model, Buffer), Buffer, List, Views),
    compound_name_arguments(Words, words, Views),
    compound_name_arguments(Tokens, tokens, List),
    append(List, ['</s>', '</s>'], [First, Second|_]),
    last(['<s>'|List], Final),
    sort(List, Plain),
    telling_words(Model, Buffer, Telling),
    findall(At, ( name_covers(Buffer, Start, At), At > Start ), Inside).

%!  is_inside_name(+Context, +At) is semidet.
%
%   A name starts before the word and covers it, as West Virginia covers Virginia.

is_inside_name(context(_, _, _, cues(_, _, _, _, _, _, Inside)), At) :-
    memberchk(At, Inside).

tokens([], _, _, _, []).
tokens([item(_, word(_, Stem, _, Mentions), Options)|Items], Model, Left0, Name0, [Token|Tokens]) :-
    (   Left0 > 0
    ->  Length = Left0, Name = Name0
    ;   longest_name(Options, Length, Name)
    ->  true
    ;   Length = 0, Name = none
    ),
    (   memberchk(Length-Value, Mentions),
        number(Value)
    ->  Digits is truncate(log10(max(1, abs(Value)))) + 1,
        atom_concat('<number>', Digits, Token)
    ;   Length > 0,
        \+ ( known(Model, stem(Stem), Count), Count > 2, ( Left0 > 0 ; Length =:= 1 ) )
    ->  Token = Name
    ;   known(Model, stem(Stem), _)
    ->  Token = Stem
    ;   Token = ?
    ),
    Left is Length - 1,
    tokens(Items, Model, Left, Name, Tokens).

longest_name(Options, Length, Name) :-
    findall(Size-Sort, member(option(Size, meaning(Sort, const, _, _), name), Options), Names),
    max_member(Length-_, Names),
    findall(Sort, member(Length-Sort, Names), Sorts),
    sort(Sorts, Distinct),
    atomic_list_concat(Distinct, Name).

word_view(Model, Buffer, item(At, word(Written, Own, Typed, _), Options), Token,
          view(Form, Stem, Case, Best-Idle, Class, Rarity)) :-
    likely_class(Model, Options, Class),
    (   Token == (?)
    ->  rarity(Model, Written, Rarity)
    ;   Rarity = rarity(known, 0, 0)
    ),
    (   ( Token == (?) ; is_idle(Model, Buffer, At) )
    ->  Idle = true
    ;   Idle = false
    ),
    (   Own == (?)
    ->  Form-Stem = (?)-(?)
    ;   Form-Stem = Written-Own
    ),
    (   Written == Typed
    ->  Case = lower
    ;   Case = upper
    ),
    (   known(Model, stem(Stem), Count),
        Count > 1
    ->  Familiar = familiar
    ;   Familiar = rare
    ),
    findall(Kind,
            ( member(Option, Options), \+ is_guess(Option), Option = option(_, _, Kind), Kind \= copy(_) ),
            Evidence),
    (   memberchk(name, Evidence)
    ->  Best = name(Familiar)
    ;   max_member(Best, [Familiar|Evidence])
    ).

% Words for relations that may go unsaid, such as "in", say little of what comes.
likely_class(Model, Options, Class) :-
    findall(Rank-Part,
            (   member(option(_, meaning(_, _, [Predicate-_|_], Slots), Evidence), Options),
                (   Evidence = lexicon(Rank)
                ->  Rank >= 2,
                    \+ is_often_unsaid(Model, Predicate)
                ;   Evidence-Rank = name-3
                ),
                last(Slots, slot(_, _, _, [Role|_])),
                part(Model, Role, Part)
            ),
            Ranked),
    max_member(_-Class, [0-none|Ranked]).

%!  coming(+Context, +From, -Part) is det.
%
%   The part that the next word with a likely meaning will play.

coming(Context, From, Part) :-
    arg(2, Context, Words),
    (   arg(From, Words, view(_, _, _, _, Own, _))
    ->  (   Own == none
        ->  Next is From + 1,
            coming(Context, Next, Part)
        ;   Part = Own
        )
    ;   Part = end
    ).

%!  rarity_at(+Context, +At, -Rarity) is det.
%!  commonness(+Context, +At, -Band) is det.
%
%   See rarity.pl. Band is `known` for a word that is not unknown.

rarity_at(context(_, Words, _, _), At, Rarity) :-
    arg(At, Words, view(_, _, _, _, _, Rarity)).

commonness(Context, At, Band) :-
    rarity_at(Context, At, rarity(Band, _, _)).

%!  spells(+Context, +Phrase, +Constant) is semidet.
%
%   The phrase is the constant's own text, and not another name for it.

spells(Context, Phrase, Constant) :-
    around(Context, Phrase, At, After, _, _, _),
    Last is After - 1,
    findall(Form, ( between(At, Last, Place), form(Context, Place, Form) ), Forms),
    findall(Text, ( sub_term(Text, Constant), atom(Text) ), Texts),
    atomic_list_concat(Forms, ' ', Said),
    atomic_list_concat(Texts, ' ', Written),
    downcase_atom(Written, Said).

%!  token(+Context, +At, -Token) is det.
%!  form(+Context, +At, -Form) is det.

token(context(_, _, Tokens, _), At, Token) :-
    (   At < 1
    ->  Token = '<s>'
    ;   arg(At, Tokens, Token)
    ->  true
    ;   Token = '</s>'
    ).

form(context(_, Words, _, _), At, Form) :-
    arg(At, Words, view(Form, _, _, _, _, _)).

%!  around(+Context, +Phrase, -At, -After, -Before, -Own, -Next) is det.
%
%   Where a phrase starts and ends, and the tokens before it, at its start and after it. A phrase is
%   packed into one integer, which makes a factor quicker to look up.

around(Context, Phrase, At, After, Before, Own, Next) :-
    At is Phrase >> 4,
    After is At + (Phrase /\ 15),
    Previous is At - 1,
    token(Context, Previous, Before),
    token(Context, At, Own),
    token(Context, After, Next).

%!  window(+From, +To, +Context, +Feature, -Features, ?Rest) is det.
%
%   `Feature-Token` for each token from From to To.

window(From, To, Context, Feature, Features, Rest) :-
    (   From > To
    ->  Features = Rest
    ;   Context = context(_, _, Tokens, _),
        From > 0,
        arg(From, Tokens, Token)
    ->  Features = [Feature-Token|More],
        Next is From + 1,
        window(Next, To, Context, Feature, More, Rest)
    ;   Next is From + 1,
        window(Next, To, Context, Feature, Features, Rest)
    ).
