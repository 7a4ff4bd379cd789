% Kameyama's (1998) center-updating units, as Strube and Hahn (1999, section 3) use them.
% These rules run once, before the rest, on the clauses of the lines. Each unit then becomes an utterance.

#defined main_clause/1.      % (Clause): a whole line
#defined part_of/3.          % (Clause, Parent, Kind)
#defined inside_mention/1.   % (Clause)
#defined has_content/1.      % (Clause): a mention of its own, or two words of its own in a row

% A tensed clause that is conjoined or adjoined stands by itself, as the main clause's equal.
on_top_level(Clause) :- main_clause(Clause).
separate(Clause) :- part_of(Clause, Parent, tensed), on_top_level(Parent), not inside_mention(Clause).
on_top_level(Clause) :- separate(Clause).

% An untensed clause belongs to its host.
on_top_level(Clause) :- part_of(Clause, Parent, untensed), on_top_level(Parent), not inside_mention(Clause).

% Complements and relative clauses stay in their host too. There they are accessible, but less salient
% under any ranking that looks at clause depth.

% Speech is embedded. It can refer to what came before, but nothing outside can reach into it.
separate(Clause) :- part_of(Clause, _, speech), not inside_mention(Clause).
quoted(Clause) :- separate(Clause), part_of(Clause, _, speech).
quoted(Clause) :- part_of(Clause, Parent, _), quoted(Parent).

% A clause that does nothing but join separate ones, as the line "[...] and [...]" does, is no unit.
says_something(Clause) :- has_content(Clause).
says_something(Parent) :- part_of(Clause, Parent, _), not separate(Clause), says_something(Clause).
joins(Parent) :- part_of(Clause, Parent, _), separate(Clause), not says_something(Parent).

unit(Clause) :- main_clause(Clause), not joins(Clause).
unit(Clause) :- separate(Clause), not joins(Clause).
