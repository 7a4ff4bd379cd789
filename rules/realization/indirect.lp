% Indirect realization (Grosz, Joshi and Weinstein 1995): a functional anaphor also realizes its
% antecedent. To speak of the lid is to speak of the jar.

#include "direct.lp".

% The antecedent ranks right beside its anaphor: below it (Grosz, Joshi and Weinstein 1995) or above it
% (Strube and Hahn 1999). The anaphor's own key ends in 0, and N keeps several antecedents in their order.
side(1) :- setting(bridging, anaphor_first).
side(-1) :- setting(bridging, antecedent_first).

occurs(Utterance, Antecedent, (Key, Anaphor, Side * 1000 + N)) :-
    evoking(Utterance, Anaphor), bridge(Anaphor, Antecedent, N), lends(Anaphor, Key), side(Side).

% It borrows the anaphor's salience, unless the ranking has a place of its own for antecedents.
#defined antecedent_salience/2.
lends(Anaphor, Key) :- salience(Anaphor, Key), not antecedent_salience(Anaphor, _).
lends(Anaphor, Key) :- antecedent_salience(Anaphor, Key).

% A group realizes its members, which rank right after it. If it is a pronoun, they are pronominalized.
occurs(Utterance, Member, (Key, Mention, N)) :-
    evoking(Utterance, Mention), refers_to_member(Mention, Member, N), salience(Mention, Key).
pronominalized(Utterance, Member) :-
    evoking(Utterance, Mention), pronoun(Mention), refers_to_member(Mention, Member, N).
