% A mention's thematic role is what its theta: tag says. Without one, it goes by the grammatical role.

theta(Mention, Theta) :- mention(Utterance, Mention), tag(Mention, theta, Theta).
theta(Mention, Theta) :-
    role(Mention, Role), usual_theta(Role, Theta), not tag(Mention, theta, _), not undergoes(Mention).
usual_theta(subj, agent; obj, theme; obj2, recipient; obl, oblique; (adj; poss), adjunct).

% But a subject is the theme if its clause has another agent or is passive, or if "there is" introduces it.
theta(Mention, theme) :- role(Mention, subj), undergoes(Mention), not tag(Mention, theta, _).
undergoes(Subject) :-
    role(Subject, subj), in_clause(Subject, Clause), in_clause(Other, Clause), tag(Other, theta, agent),
    not contains(Subject, Other).
undergoes(Subject) :- role(Subject, subj), in_clause(Subject, Clause), tag(Clause, voice, passive).
undergoes(Subject) :- role(Subject, subj), tag(Subject, existential, yes).
