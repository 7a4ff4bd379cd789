% Threads of time (McCoy and Strube 1999, section 4). A line or a clause names its own with a tag, as in time:1985.

#include "trail.lp".

% A line without the tag stays in the time of the line before, and a clause in that of the clause around it.
line_time(Utterance, Time) :- utterance(Utterance), tag(Utterance, time, Time).
line_time(Utterance, Time) :- utterance(Utterance), line_time(Utterance - 1, Time), not tag(Utterance, time, _).
clause_time(Clause, Time) :- subclause(Clause, Parent, Kind), tag(Clause, time, Time).
clause_time(Clause, Time) :- subclause(Clause, Parent, Kind), clause_time(Parent, Time), not tag(Clause, time, _).

thread(Mention, Time) :- in_clause(Mention, Clause), clause_time(Clause, Time).
thread(Mention, Time) :-
    mention(Utterance, Mention), line_time(Utterance, Time), in_clause(Mention, Clause), not clause_time(Clause, _).

% An entity is left in the thread of its last mention.
taken_up(Mention) :-
    evoking(Utterance, Mention), refers(Mention, Entity), evoking(Utterance, Later), refers(Later, Entity),
    Mention < Later.
leaves(Utterance, Entity, thread(Time)) :-
    evoking(Utterance, Mention), refers(Mention, Entity), thread(Mention, Time), not taken_up(Mention).

same_thread(Mention) :- thread(Mention, Time), left_behind(Mention, thread(Time), Ago).
same_thread(Mention) :- thread(Mention, Time), nearest_said(Mention, Other), thread(Other, Time).
new_thread(Mention) :- to_word(Utterance, Mention, Entity), thread(Mention, Time), not same_thread(Mention).
