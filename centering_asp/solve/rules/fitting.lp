% For `centering fit`: the factors of the referent that a candidate gives a mention.
% No user's predicate is named as this is.

_weighed(Mention, Name) :- open(Mention), refers(Mention, Entity), factor(Mention, Entity, Name).
