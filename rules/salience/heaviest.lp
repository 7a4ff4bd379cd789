% From left to right, each pronoun takes its heaviest candidate (Lappin and Leass 1994, section 2.2, step 4).

#include "local-factors.lp".

% Each of an utterance's open mentions, which are at most 40, has two levels of its own.
priority(salience(N), 302 - 2 * N) :- N = 1..40.
priority(proximity(N), 301 - 2 * N) :- N = 1..40.

% A candidate brings its halved weight, what its other mentions here have earned, and the local factors.
brings(Pronoun, Weight) :-
    open(Pronoun), mention(Utterance, Pronoun), refers(Pronoun, Entity), halved(Utterance, Entity, Weight).
brings(Pronoun, 0) :-
    open(Pronoun), mention(Utterance, Pronoun), refers(Pronoun, Entity), not halved(Utterance, Entity, _).
has_earned(Pronoun, Factor) :- linked(Pronoun, Other, Offset), earns(Other, Factor).

% The cost is what it falls short of 10,000. Many negative costs that exclude one another would be slow to solve.
cost(Utterance, salience(N), 10000 - Weight, earlier) :- nth_open(Utterance, N, Pronoun), brings(Pronoun, Weight).
cost(Utterance, salience(N), -Weight, Factor) :-
    nth_open(Utterance, N, Pronoun), has_earned(Pronoun, Factor), weight(Factor, Weight).
cost(Utterance, salience(N), -Weight, Factor) :-
    nth_open(Utterance, N, Pronoun), adds(Pronoun, Factor), weight(Factor, Weight).

% The paper does not give its threshold, so any candidate is better than none.
cost(Utterance, salience(N), 100000, unresolved) :- nth_open(Utterance, N, Pronoun), not refers(Pronoun, _).

% Of two that weigh the same it takes the nearer, on either side. Distance is counted in mentions.
cost(Utterance, proximity(N), |Offset|, here) :- nth_open(Utterance, N, Pronoun), antecedent(Pronoun, Other, Offset).
cost(Utterance, proximity(N), 1000 * (Utterance - Then) + Rank, earlier) :-
    nth_open(Utterance, N, Pronoun), reaches_back(Utterance, Pronoun, Entity),
    shelved(Utterance, kept, Entity, Then, Rank).

refuse("this theory takes the heaviest antecedent, which leaves Rule 2 nothing to choose") :-
    not setting(rule2, off), Level < 300 : priority(rule2, Level).

% In words.
label(salience(N), "weight"; proximity(N), "proximity") :- N = 1..40.

shares(Pronoun, Here, Parallel, Cataphora) :-
    open(Pronoun), Here = #sum { Weight, Factor : has_earned(Pronoun, Factor), weight(Factor, Weight) },
    Parallel = #sum { Weight : adds(Pronoun, parallel_role), weight(parallel_role, Weight) },
    Cataphora = #sum { Weight : adds(Pronoun, cataphora), weight(cataphora, Weight) }.

message(Utterance, Pronoun,
        ("{} sees a weight of {} (earlier utterances {}, this one {}, parallel role {}, cataphora {})",
         Pronoun, Old + Here + Parallel + Cataphora, Old, Here, Parallel, Cataphora)) :-
    mention(Utterance, Pronoun), brings(Pronoun, Old), shares(Pronoun, Here, Parallel, Cataphora).
message(Utterance, salience(N), ("gives {} a referent of weight {}", Pronoun, Old + Here + Parallel + Cataphora)) :-
    nth_open(Utterance, N, Pronoun), brings(Pronoun, Old), shares(Pronoun, Here, Parallel, Cataphora).
message(Utterance, salience(N), ("leaves {} unresolved", Pronoun)) :-
    nth_open(Utterance, N, Pronoun), not refers(Pronoun, _).

message(Utterance, proximity(N), ("finds {} at a distance of {} in this utterance", Entity, |Offset|)) :-
    nth_open(Utterance, N, Pronoun), refers(Pronoun, Entity), antecedent(Pronoun, Other, Offset).
message(Utterance, proximity(N), ("goes back as far as {}", Entity)) :-
    nth_open(Utterance, N, Pronoun), reaches_back(Utterance, Pronoun, Entity).
