% The pronoun to suggest. Where this table has none, the advice just asks for a pronoun.

#defined would_show/3.   % (Mention, Feature, Value): would_mark, as it was when the form was hidden

pronoun_series(Mention, pl) :- would_show(Mention, number, pl).
pronoun_series(Mention, Gender) :- would_show(Mention, gender, Gender).
pronoun_case(subj, subj; poss, poss; (obj; obj2; obl; adj), obj).
pronoun_word(Mention, Word) :-
    text_language(Language), pronoun_series(Mention, Series), role(Mention, Role), pronoun_case(Role, Case),
    spelling(Language, Case, Series, Word).

spelling(en, subj, masc, "he"; en, subj, fem, "she"; en, subj, neut, "it"; en, subj, pl, "they").
spelling(en, obj, masc, "him"; en, obj, fem, "her"; en, obj, neut, "it"; en, obj, pl, "them").
spelling(en, poss, masc, "his"; en, poss, fem, "her"; en, poss, neut, "its"; en, poss, pl, "their").
spelling(de, subj, masc, "er"; de, subj, fem, "sie"; de, subj, neut, "es"; de, subj, pl, "sie").
spelling(fr, subj, masc, "il"; fr, subj, fem, "elle").
