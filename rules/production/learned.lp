% Learned factors: a pronoun where the weights of the factors that hold add up to more than 0.

#include "factors.lp".
#include "weights.lp".

pulls(Mention, Weight, Name) :- form_factor(Mention, Name), form_weight(Name, Weight).
form_total(Mention, Total) :-
    to_word(Utterance, Mention, Entity), Total = #sum { Weight, Name : pulls(Mention, Weight, Name) }.

for_pronoun(Mention, ("the factors add up to {}", Total)) :- form_total(Mention, Total), Total > 0.
against_pronoun(Mention, ("the factors add up to {}", Total)) :- form_total(Mention, Total), Total <= 0.

% The factor that pulls hardest that way is a reason too.
for_pronoun(Mention, ("most in favour, at {}: {}", Weight, message(form_factor(Name)))) :-
    form_total(Mention, Total), Total > 0, pulls(Mention, Weight, Name), Name != always,
    Weight = #max { 1; Other : pulls(Mention, Other, Any), Any != always }.
against_pronoun(Mention, ("most against, at {}: {}", Weight, message(form_factor(Name)))) :-
    form_total(Mention, Total), Total <= 0, pulls(Mention, Weight, Name), Name != always,
    Weight = #min { -1; Other : pulls(Mention, Other, Any), Any != always }.
