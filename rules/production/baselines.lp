% What a theory of production has to beat. `centering evaluate --task forms` scores these beside it.

% Never a pronoun.
baseline_form(Mention, never, full) :- to_word(Utterance, Mention, Entity).

% A pronoun if the entity was mentioned in this utterance or the last.
recently_said(Mention) :- said_again(Mention).
recently_said(Mention) :- to_word(Utterance, Mention, Entity), said_last(Mention, Entity).
baseline_form(Mention, recent, pronoun) :- recently_said(Mention).
baseline_form(Mention, recent, full) :- to_word(Utterance, Mention, Entity), not recently_said(Mention).
