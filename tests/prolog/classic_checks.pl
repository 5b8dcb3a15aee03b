:- encoding(utf8).
:- module(classic_checks, []).
:- use_module(library(lists)).
:- use_module('../../prolog/classic/moves').
:- use_module('../../prolog/classic/operators').
:- use_module('../../prolog/classic/rules').
:- use_module('../../prolog/model').
:- use_module('../../prolog/parser/guesses').
:- use_module('../../prolog/parser/meanings').
:- use_module('../../prolog/parser/transitions').
:- use_module('../../prolog/words/bridge').

/** <module> What test_classic.py asks of a trained model
*/

buffer_of(Handle, Question, Model, Buffer) :-
    model(Handle, Plain),
    question_words(Plain, Question, Model, Words),
    buffer(Model, Words, Buffer).

% At each state of an arbitrary walk, the routes by moves and the routes of the allowed actions.
actions(Handle, Question, Pairs) :-
    buffer_of(Handle, Question, Model, Buffer),
    initial_state(Buffer, Start),
    findall([ByMoves, Allowed],
            (   walked(Model, Start, State),
                texts(Route-Action, reached(start, Model, State, Route, Action), ByMoves),
                texts(Route-Action, ( sure_action(Model, State, Action), route(Action, State, Route) ), Allowed)
            ),
            Pairs).

sure_action(Model, State, Action) :-
    action(Model, State, Action),
    \+ ( Action = introduce(Option, _), is_guess(Option) ).

texts(Term, Goal, Texts) :-
    findall(Text, ( Goal, term_string(Term, Text) ), Found),
    sort(Found, Texts).

walked(_, State, State).
walked(Model, State, Later) :-
    findall(Hash-Next,
            (   action(Model, State, Action),
                next_state(Model, State, Action, Next),
                Next = state(_, _, _, _, _, _),
                term_hash(Next, Hash)
            ),
            Options),
    min_member(_-Next, Options),
    walked(Model, Next, Later).

reached(done(Action), _, _, [], Action) :- !.
reached(Point, Model, State, [Move|Route], Action) :-
    moves(Point, Model, State, Moves),
    member(Move-Next, Moves),
    reached(Next, Model, State, Route, Action).

introduction_ratings(Handle, Question, Ratings) :-
    buffer_of(Handle, Question, Model, Buffer),
    chill_classic:derivations(Model, Buffer, [derivation(_, _, Steps)]),
    findall(Rating,
            (   member(State-Action, Steps),
                Action = introduce(_, _),
                scene(Model, Buffer, State, Scene),
                endorsements(Scene, Action, Moves),
                member(Firings, Moves),
                rating(Firings, Rating)
            ),
            Ratings).
