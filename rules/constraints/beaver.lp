% Centering as six ranked constraints (Beaver 2004, known here from a secondary source). His topic is the Cb.
% Each has a priority level of its own, so one mark on a higher constraint outweighs any number below.

#include "../information/familiar.lp".

priority(agreement, 460; contra_index, 450; pro_top, 440; fam_def, 430; cohere, 420; align, 410).

% AGREE and DISJOINT are the agreement and contra-indexing filters.

% PRO-TOP: the topic is pronominalized.
pronominal_topic(Utterance) :- cb(Utterance, Topic), pronominalized(Utterance, Topic).
cost(Utterance, pro_top, 1, mark) :- utterance(Utterance), not pronominal_topic(Utterance).

% FAM-DEF: each definite noun phrase, pronouns and names included, is familiar.
familiar(Mention) :- mentioned_before(Mention).
familiar(Mention) :- declared(Mention, _).
familiar(Mention) :- tagged(Mention, evoked).
familiar(Mention) :- pronoun(Mention), given(Mention, _).
cost(Utterance, fam_def, 1, Mention) :- evoking(Utterance, Mention), not form(Mention, indef), not familiar(Mention).
cost(Utterance, fam_def, 1, Mention) :- mention(Utterance, Mention), unresolved(Mention).

% COHERE: the topic is the previous topic. An undefined one is a violation.
kept_topic(Utterance) :- previous(Before, Utterance), cb(Before, Topic), cb(Utterance, Topic).
cost(Utterance, cohere, 1, mark) :- utterance(Utterance), not kept_topic(Utterance).

% ALIGN: the topic is the subject of the main clause.
aligned(Utterance) :-
    cb(Utterance, Topic), mention(Utterance, Mention), refers(Mention, Topic), role(Mention, subj), depth(Mention, 0).
cost(Utterance, align, 1, mark) :- utterance(Utterance), not aligned(Utterance).

refuse("PRO-TOP takes the place of Rule 1 in this theory") :- not setting(rule1, off).
refuse("COHERE and ALIGN take the place of Rule 2 in this theory") :- not setting(rule2, off).

% The tableau. Its first column holds what Beaver leaves out: sorts, and filters of your own.
column(0, filters, "Filters").
column(1, agreement, "AGREE"; 2, contra_index, "DISJOINT"; 3, pro_top, "PRO-TOP").
column(4, fam_def, "FAM-DEF"; 5, cohere, "COHERE"; 6, align, "ALIGN").

% In words.
label(agreement, "AGREE"; contra_index, "DISJOINT"; pro_top, "PRO-TOP").
label(fam_def, "FAM-DEF"; cohere, "COHERE"; align, "ALIGN").
message(Utterance, pro_top, "lacks a pronominal topic") :- cost(Utterance, pro_top, _, _).
message(Utterance, fam_def, ("leaves {} unfamiliar", Mention)) :- cost(Utterance, fam_def, _, Mention).
message(Utterance, cohere, "loses the previous topic") :- cost(Utterance, cohere, _, _).
message(Utterance, align, "fails to make the topic its subject") :- cost(Utterance, align, _, _).
