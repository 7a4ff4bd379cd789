% The salience factors (Lappin and Leass 1994, section 2.1.4 and Table 1).

overridable(weight).
weight(recency, 100; subject, 80; existential, 70; accusative, 50; oblique, 40; head_noun, 80; non_adverbial, 50).

% Every mention of an entity earns sentence recency.
referring(Mention) :- mention(Utterance, Mention), not predicative(Mention).
earns(Mention, recency) :- referring(Mention).

% Its role earns one factor more. What "there is" introduces is tagged existential:yes, and is no subject.
emphasis(subj, subject; obj, accusative; (obj2; obl), oblique).
earns(Mention, existential) :- mention(Utterance, Mention), tag(Mention, existential, yes).
earns(Mention, Factor) :-
    referring(Mention), role(Mention, Role), emphasis(Role, Factor), not tag(Mention, existential, yes).

% A head noun stands in no other noun phrase.
earns(Mention, head_noun) :- referring(Mention), not contains(_, Mention).

% The last is for what stands in no adverbial phrase that a separator sets off.
earns(Mention, non_adverbial) :- referring(Mention), not in_adverbial(Mention).
in_adverbial(Mention) :- set_off(Mention).
in_adverbial(Mention) :- set_off(Outer), contains(Outer, Mention).

% The rules see no commas. Unless a tag says otherwise, an adjunct is set off if its clause's arguments all follow it.
set_off(Mention) :- mention(Utterance, Mention), tag(Mention, adverbial, yes).
set_off(Mention) :-
    role(Mention, adj), not contains(_, Mention), not tag(Mention, adverbial, no), in_clause(Mention, Clause),
    first_argument(Clause, First), position(Mention, Position), Position < First.
argument_at(Clause, Position) :-
    in_clause(Mention, Clause), role(Mention, Role), emphasis(Role, Factor), position(Mention, Position).
first_argument(Clause, First) :- argument_at(Clause, First), First <= Other : argument_at(Clause, Other).
