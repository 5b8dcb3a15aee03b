:- encoding(utf8).
:- module(chill_exported, [ask/1, ask/2, parse/2, parse/3, execute/2, explain/1, load_parser/1]).
:- use_module(library(lists), [member/2]).
:- use_module(library(readutil), [read_line_to_string/2]).

/** <module> A learned parser, in one file that needs only SWI-Prolog 9

    $ swipl parser.pl
    ?- ask("a question").

After `end_of_file` come the parser's modules and then its data, each under a `%%%% name` line. Prolog
allows one module a file, so the hook below serves each of them as if this file were their folder.
*/

:- dynamic source/2.

read_parts(Stream, File, Part) :-
    read_line_to_string(Stream, Line),
    (   memberchk(Line, ["%%%% data", end_of_file])
    ->  true
    ;   string_concat("%%%% ", Name, Line)
    ->  atomic_list_concat([File, /, Name], Next),
        read_parts(Stream, File, Next)
    ;   Line == ":- encoding(utf8)."  % The text is decoded already.
    ->  read_parts(Stream, File, Part)
    ;   assertz(source(Part, Line)),
        read_parts(Stream, File, Part)
    ).

:- multifile user:prolog_load_file/2.

user:prolog_load_file(Importer:Spec, Options) :-
    \+ memberchk(stream(_), Options),
    prolog_load_context(source, From),
    once(source(From, _)),
    file_directory_name(From, Folder),
    format(atom(Unresolved), "~w/~w.pl", [Folder, Spec]),
    absolute_file_name(Unresolved, Part),
    once(source(Part, _)),
    ( memberchk(imports(Imports), Options) -> true ; Imports = all ),
    use_part(Part, Importer, Imports),
    forall(( memberchk(reexport(true), Options), member(Predicate, Imports) ), export(Importer:Predicate)).

use_part(Part, Importer, Imports) :-
    (   module_property(_, file(Part))
    ->  true
    ;   findall(Line, source(Part, Line), Lines),
        atomic_list_concat(Lines, '\n', Text),
        setup_call_cleanup(open_string(Text, Stream), load_files(Part, [stream(Stream), imports([])]), close(Stream))
    ),
    once(module_property(Module, file(Part))),
    ( Imports == all -> module_property(Module, exports(Predicates)) ; Predicates = Imports ),
    forall(member(Predicate, Predicates), @(import(Module:Predicate), Importer)).

load_self(File) :-
    setup_call_cleanup(open(File, read, Stream, [encoding(utf8)]), read_parts(Stream, File, loader), close(Stream)),
    atom_concat(File, '/chill.pl', Main),
    use_part(Main, chill_exported, all),
    load_parser(File).

:- prolog_load_context(source, File), load_self(File).

end_of_file.
