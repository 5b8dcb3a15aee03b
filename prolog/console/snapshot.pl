:- encoding(utf8).
:- module(chill_snapshot, [load_snapshot/1, load_sources/1, snapshot/2, snapshot_declines/1]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(readutil), [read_line_to_string/2]).
:- use_module('../classic/controller', []).
:- use_module('../errors', [refuse/2, refuse/4]).
:- use_module('../model', [each_known/3, model/2, model_domain/2, model_names/2, open_model/4]).
:- use_module('../query/domain', [domain_clause/2, domain_from_clauses/2, fill_domain/3, load_domain/4]).
:- use_module('../weighted/controller', []).
:- use_module('../words/names', [index_domain/2, name_index/3]).

/** <module> A parser with its names and facts, as plain terms: the data part of an exported file

  - `entry(Key-Value)` is what the parser learned: see model.pl.
  - `declines(Pairs)`: see declines.pl.
  - `name(Phrase-Constant)` adds to the names in the facts.
  - `domain(Term)` is the domain that the parser knows: see domain_clause/2.
  - `copy(Term)` is a domain of tables with their rows as facts, which gives the answers.
*/

:- public snapshot_text/5.
:- dynamic loaded/2.

heading("%%%% data").

%!  snapshot_text(+Handle, +DomainWithFacts, +Names, +Declines, -Text) is det.

snapshot_text(Handle, WithFacts, Names, Declines, Text) :-
    model(Handle, Model),
    heading(Heading),
    with_output_to(string(Text),
                   (   writeln(Heading),
                       forall(( Term = declines(Declines) ; term(Model, WithFacts, Names, Term) ),
                              format("~k.~n", [Term]))
                   )).

term(Model, _, _, entry(Key-Value)) :-
    each_known(Model, Key, Value).
term(_, _, Names, name(Name)) :-
    member(Name, Names).
term(Model, WithFacts, _, Term) :-
    model_domain(Model, Domain),
    Domain \== none,
    (   Term = domain(Clause),
        domain_clause(Domain, Clause)
    ;   WithFacts \== Domain,
        Term = copy(Clause),
        domain_clause(WithFacts, Clause)
    ).

%!  load_snapshot(+File) is det.
%!  snapshot(-Handle, -Domain) is det.
%!  snapshot_declines(-Declines) is det.
%
%   The model that was loaded last, and the domain that answers its queries, or `none`.

load_snapshot(File) :-
    setup_call_cleanup(open(File, read, Stream, [encoding(utf8)]),
                       ( skip_to_data(Stream, File), read_terms(Stream, Terms) ),
                       close(Stream)),
    retractall(loaded(_, _)),
    domain(Terms, domain, none, Domain),
    domain(Terms, copy, Domain, WithFacts),
    arguments(Terms, name, Names),
    arguments(Terms, entry, Entries),
    name_index(Domain, Names, Index),
    open_model(snapshot, Domain, Index, Entries),
    memberchk(declines(Declines), Terms),
    assertz(loaded(WithFacts, Declines)).

snapshot(snapshot, Domain) :-
    (   loaded(Found, _)
    ->  Domain = Found
    ;   refuse("there is no parser yet: call load_parser/1 on a file from `chill export`", [])
    ).

snapshot_declines(Declines) :-
    loaded(_, Declines).

%!  load_sources(+File) is det.
%
%   Complete a snapshot whose domain is only an outline. File holds `sources(Facts, Rules)`, as load_domain/4 takes them.

load_sources(File) :-
    setup_call_cleanup(open(File, read, Stream, [encoding(utf8)]), read_terms(Stream, [sources(Facts, Rules)]), close(Stream)),
    snapshot(Handle, Domain),
    fill_domain(Domain, Facts, Rules),
    model(Handle, Model),
    model_names(Model, [Index]),
    index_domain(Index, Domain).

skip_to_data(Stream, File) :-
    read_line_to_string(Stream, Line),
    (   heading(Line)
    ->  true
    ;   Line == end_of_file
    ->  refuse(File, null, "this is not a file from `chill export`", [])
    ;   skip_to_data(Stream, File)
    ).

read_terms(Stream, Terms) :-
    read_term(Stream, Term, [quasi_quotations(_), module(chill_snapshot)]),
    (   Term == end_of_file
    ->  Terms = []
    ;   Terms = [Term|Rest],
        read_terms(Stream, Rest)
    ).

arguments(Terms, Name, Arguments) :-
    Term =.. [Name, Argument],
    findall(Argument, member(Term, Terms), Arguments).

domain(Terms, Name, Otherwise, Domain) :-
    arguments(Terms, Name, Clauses),
    (   Clauses == []
    ->  Domain = Otherwise
    ;   atom_concat(chill_snapshot_, Name, Domain),
        (   maplist(declaration, Clauses, Declarations)  % Tables: the facts are in the copy.
        ->  load_domain(Domain, Declarations, [], [])
        ;   domain_from_clauses(Domain, Clauses)
        )
    ).

declaration(declared(Declaration), Declaration).
