:- encoding(utf8).
:- module(chill_moves, [moves/4, route/3, choices/4]).
:- use_module(library(apply), [convlist/3, maplist/3]).
:- use_module(library(lists), [member/2, nth0/3, selectchk/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../parser/guesses', [is_guess/1]).
:- use_module('../parser/transitions', [action/3, allowed/3, link/5]).

/** <module> An action as a few small choices

Whole actions are too many and too rare to learn a rule for each, so each is taken as a route of moves:

  - `shift` passes over a word.
  - `introduce(Option)` gives a phrase a meaning. Then, for each open tree from the newest,
    `reduce(Option, Link)` joins the two, or `postpone(Option, Rank)` leaves the tree, whose top variable
    is at Rank, for a later word.
  - `finish(Rank, Kind)` picks the answer.

A point on the route is `start`, `linking(Option, TreesLeft, Links)` or `done(Action)`.
*/

%!  moves(+Point, +Model, +State, -Moves) is det.
%
%   `Move-NextPoint` for every move that the transition system allows: the overly general parser.

moves(start, Model, State, Moves) :-
    (   arg(1, State, [item(_, _, Options)|_])
    ->  trees(State, Trees),
        convlist(introduction(Model, State, Trees), Options, Introductions),
        Moves = [shift-done(skip)|Introductions]
    ;   findall(Finish-done(Finish), action(Model, State, Finish), Moves)
    ).
moves(linking(Option, [Tree-Top|Older], Links), Model, State, Moves) :-
    findall(Link, tree_link(Model, State, Option, Tree, Link), Possible),
    convlist(reduction(Model, State, Option, Older, Links), Possible, Reductions),
    (   onward(Model, State, Option, Older, Links, Point)
    ->  Moves = [postpone(Option, Top)-Point|Reductions]
    ;   Moves = Reductions
    ).

% No training state has an unknown word, so no rule could speak for a guess at one.
introduction(Model, State, Trees, Option, introduce(Option)-Point) :-
    \+ is_guess(Option),
    onward(Model, State, Option, Trees, [], Point).

reduction(Model, State, Option, Older, Links, Link, reduce(Option, Link)-Point) :-
    onward(Model, State, Option, Older, [Link|Links], Point).

% Fails unless Links make an action, as they are or with one more.
onward(Model, State, Option, Trees, Links, Point) :-
    \+ \+ (   (   All = Links
              ;   member(Tree-_, Trees),
                  tree_link(Model, State, Option, Tree, Link),
                  All = [Link|Links]
              ),
              allowed(Model, State, introduce(Option, All))
          ),
    (   Trees == []
    ->  Point = done(introduce(Option, Links))
    ;   Point = linking(Option, Trees, Links)
    ).

tree_link(Model, State, option(_, Meaning, _), Tree, Link) :-
    link(Model, State, Meaning, Link, Tree).

% Tree-Rank of its top variable, the newest tree first.
trees(State, Trees) :-
    findall(Tree-Rank, tree_at(State, Rank, Tree), Ranks),
    sort(1, @>, Ranks, Trees).

tree_at(state(_, Stack, _, _, _, _), Rank, Tree) :-
    nth0(Rank, Stack, variable(_, Tree, _, _)).

%!  route(+Action, +State, -Moves) is det.

route(skip, _, [shift]).
route(finish(Rank, Kind), _, [finish(Rank, Kind)]).
route(introduce(Option, Links), State, [introduce(Option)|Moves]) :-
    trees(State, Trees),
    maplist(tree_move(State, Option, Links), Trees, Moves).

tree_move(State, Option, Links, Tree-Top, Move) :-
    (   member(Link, Links),
        Link = link(_, Rank, _),
        tree_at(State, Rank, Tree)
    ->  Move = reduce(Option, Link)
    ;   Move = postpone(Option, Top)
    ).

%!  choices(+Model, +State, +Action, -Choices) is semidet.
%
%   `choice(Move, Rivals)` for each of Action's moves that had rivals.

choices(Model, State, Action, Choices) :-
    route(Action, State, Route),
    contested(Route, start, Model, State, Choices).

contested([], _, _, _, []).
contested([Move|Route], Point, Model, State, Choices) :-
    moves(Point, Model, State, Moves),
    selectchk(Move-Next, Moves, Others),
    pairs_keys(Others, Rivals),
    (   Rivals == []
    ->  Choices = Later
    ;   Choices = [choice(Move, Rivals)|Later]
    ),
    contested(Route, Next, Model, State, Later).
