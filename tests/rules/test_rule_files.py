"""Each rule file by itself: plain clingo on the file and a few facts."""

import clingo
import pytest

from centering_asp.theory.library import bundled_files, copy_rules

TWO_TO_WORD = "utterance(2). to_word(2,a,ida; 2,b,tom). cb(2,ida). "
FORMS = "pro(M) :- for_pronoun(M,_). con(M) :- against_pronoun(M,_). "

# For each file: the facts, then each best answer. Only the predicates that the answers name are compared.
# Mentions are letters, in text order. Most cases hold an utterance or a mention on which a rule must not fire.
CASES = {
    "core/settings.lp": [
        "requested(bridging). setting(bridging,antecedent_first). refused :- refuse(_).",
        "refused.",
    ],
    "core/mentions.lp": [
        """mention(1,(a;b;c;d)). form(a,name; b,zero; c,rel; d,pron). predicative(d). open(b).
        refers(a,ida; b,ida; c,pot; d,cook).""",
        "pronominalized(1,ida). pair(a,b; b,c; b,d). corefer(a,b).",
    ],
    "core/candidates.lp": [
        """mention(1,(a;b;c)). open(a;c). modifies(b,a). participant(1,me). assumed(c,tom).
        finds(a,ida,near,2; a,ida,far,1; a,me,near,1). source_order(near,1; far,2).""",
        "refers((a;b),ida; c,tom). found(a,near,2; c,assumption,0).",
        "refers(c,tom). unresolved(a). found(a,nowhere,0; c,assumption,0).",
    ],
    "core/centers.lp": [
        "previous(1,2; 2,3). occurs(1,ida,5; 1,tom,7; 1,ida,9; 2,tom,1; 2,ida,2; 3,pot,1).",
        "cf(1,ida,1; 1,tom,2; 2,tom,1; 2,ida,2; 3,pot,1). cp(1,ida; 2,tom; 3,pot). cb(2,ida).",
    ],
    "core/forward-centers.lp": [
        "previous(1,2). occurs(1,ida,5; 1,tom,7; 1,ida,9; 2,tom,1). cb(0,none).",
        "cf(1,ida,1; 1,tom,2; 2,tom,1). cp(1,ida; 2,tom). cb(0,none).",
    ],
    "core/backward-center.lp": [
        "previous(1,2; 2,3). cf(1,ida,1; 1,tom,2; 1,pot,3; 2,tom,1). occurs(2,pot,1; 2,tom,2; 3,ida,1).",
        "cb(2,tom).",
    ],
    "core/violations.lp": [
        "violation(1,hard,(a;b)). violation(2,soft). priority(soft,7).",
        "violation(1,hard; 2,soft). cost(1,filters,1,violation(hard,(a;b)); 2,soft,1,violation(soft,anywhere)).",
    ],
    "core/foundation.lp": [
        "cell(2,retain). violation(2,odd).",
        "reported(2,retain). cost(2,filters,1,violation(odd,anywhere)).",
    ],
    "outline/look-back.lp": [
        "utterance(1..7). opens_segment(1;6). embedded(2;3;6).",
        "previous(1,2; 2,3; 1,4; 4,5).",
    ],
    "outline/participants.lp": [
        """in_line(1,1; 2,2; 3,2; 4,3). speaker(3,ida). nameless(2,we). deictic(2,we,direct).
        deictic(1,(tom;eva),quoted). spoken_of(0,eva; 2,tom).""",
        "participant(1,tom; 2..4,we; 4,ida).",
    ],
    "solving/assumptions.lp": ["assumed(a,ida). assumed_unresolved(b).", "fixed(a;b). refers(a,ida)."],
    "solving/found.lp": [
        "refers(a,ida). unresolved(b). finds(a,ida,near,2; a,ida,far,1). source_order(near,1; far,2).",
        "found(a,near,2; b,nowhere,0).",
    ],
    "solving/search-levels.lp": ["ordinal(2).", "priority(source(2),298; place(2),297)."],
    "solving/ties.lp": [
        """utterance(1). nth_open(1,1,a). refers(a,tom). found(a,near,1). finds(a,(eva;ida;tom),near,1).
        { p(x;y) }. :- p(x). :- not p(y). own_choice(1,p(X)) :- p(X).""",
        "tie_break(1,81,2; 1,122,1).",
    ],
    "core/centering.lp": [
        "previous(1,2). occurs(1,ida,1; 2,tom,1; 2,ida,2).",
        "cb(2,ida). transition(2,retain).",
    ],
    "filters/features.lp": [
        """mention(2,a). open(a). refers(a,cat). recalled(2,cat,is(number,sg)).
        may_mark(a,1,number,sg; a,1,gender,fem; a,2,number,pl).""",
        "fits(a,1). remember(2,cat,is(number,sg; gender,fem)).",
    ],
    "filters/agreement.lp": [
        """mention(1,(a;b;c;d;e)). open(a;b;c;d;e). to_compare(e). marks((a;b;c),gender,fem; d,sort,food).
        meets(a,gender,masc; b,gender,(masc;fem); d,sort,tool). misfit(e,1).""",
        "violation(1,agreement,(a;e); 1,sort,d).",
    ],
    "filters/contra-index.lp": [
        """mention(1,(a;b;c;d)). evoking(1,(a;b;c;d)). pronoun(a;c). role(a,subj; b,obj; c,poss; d,subj).
        in_clause((a;b;c),main; d,inner). subclause(inner,main,complement). contains(b,c).
        pair(a,(b;c;d); b,(c;d); c,d). corefer(L,R) :- pair(L,R). open(c). excluded(c,ida). refers(c,ida).""",
        "violation(1,contra_index,((a,b); (b,c); (a,d); (c,excluded))).",
    ],
    "filters/constructions.lp": [
        """mention(1,(a;b;c;d)). clitic_doubles(a,b). open(a;d). given(b,eva; c,we). refers(a,ida; b,eva).
        of_any_person(d). may_bind(c,d). role(c,subj). participant(1,we).
        within(e,beside). coordinated_clause(beside). subclause(beside,inner,tensed; inner,main,complement).""",
        "parts_from(a,b). taken_party(d,we). within(e,(beside;main)).",
    ],
    "filters/derived-features.lp": [
        """mention(1,(a;b;c;d;e)). open(a;b). marks((a;b),number,pl; (a;b),gender,fem; (d;e),gender,masc; d,number,sg).
        refers_to_member((a;b),ida,1; a,eva,2; b,tom,2). known(1,(ida;eva),gender,fem; 1,tom,gender,masc).
        disjunct_of((d;e),c).""",
        "meets(a,gender,fem; b,gender,masc). inherits(c,gender,masc).",
    ],
    "filters/control.lp": [
        """subclause((one;two),main,untensed; deep,one,untensed; ecm,main,untensed).
        control_tag(one,obj). to_infinitive(two).
        argument((a;b),main; c,deep; d,two; e,ecm). role((a;e),subj; (b;c;d),obj). opens_clause(e,ecm).""",
        "understood_subject((one;deep),b). either_controls(two). subject_over(b,c; a,e).",
    ],
    "filters/starred.lp": [
        """mention(1,(a;b;c)). named_pronoun(a). not_yet_known(c). pair(a,(b;c)).
        given(a,ida). marks(a,gender,masc). recalled(1,ida,is(gender,fem)).""",
        "starred_violation(1,contra_index,(a,b); 1,agreement,a). clash(a,gender,masc,fem).",
    ],
    "core/groups.lp": [
        "mention(1,(a;d)). conjunct(a,1,b; a,2,c; d,1,e; d,2,f). refers(b,tom; c,ida; e,ida).",
        "is_gathered(a). refers_to_member(a,ida,1; a,tom,2).",
    ],
    "solving/conjuncts.lp": [
        """mention(1,(a;d)). conjunct(a,1,b; a,2,c; d,1,e; d,2,f). refers(b,both; (c;e),ida).
        group_name(group(eva,tom),both).""",
        "gathers(a,group(eva,group(ida,tom))).",
    ],
    "solving/group-names.lp": [
        "to_put_together(1,b,a; 2,b,group(a,c); 3,b,c). group_name(group(b,c),both).",
        "goes_by_name(1,group(a,b),group(a,b); 2,group(a,group(b,c)),group(a,group(b,c)); (2;3),group(b,c),both).",
    ],
    "search/split-antecedents.lp": [
        """previous(1,2). mention(2,a). open(a). marks(a,number,pl). cf(1,ida,1; 1,pot,2; 1,tom,3; 1,pans,4).
        known(2,(ida;pot;tom),number,sg; 2,ida,gender,fem; 2,tom,sort,person).""",
        """split_pair(a,ida,tom,two_people,253; a,ida,pot,two_entities,252).
        split_pair(a,ida,tom,two_entities,253; a,pot,tom,two_entities,503).""",
    ],
    "filters/reflexives.lp": [
        """mention(1,(a;b;c)). form((b;c),refl). open(b;c). role(a,subj). argument(a,main).
        in_clause(b,inner; c,main). subclause(inner,main,untensed). refers((a;b),ida; c,eva).""",
        "bound(b). violation(1,contra_index,(c,unbound)).",
    ],
    "information/familiar.lp": [
        "mention(2,(a;b;c;d)). refers(a,ida; (b;c),tom; d,sun). recalled(2,ida,mentioned; 2,sun,declared(unused)).",
        "mentioned_before(a;c). declared(d,unused).",
    ],
    "information/introductions.lp": [
        """form(a,name). elaborates(who,a; d,c; that,f). subclause(inner,who,complement). in_clause(b,inner).
        predicative(d). contains(d,e).""",
        "introduced_by(a,who; c,d). still_introducing((who;inner;b),a; (d;e),c).",
    ],
    "information/status.lp": [
        """mention(1,(a;b;c;d;e;f;g)). familiarity(new,3). form((a;b;g),name). tagged(a,new).
        bridge(c,pot,1). contains(d,e). open(e). elaborates(who,(a;g)).""",
        "status(a,new; b,unused; c,inferable; d,anchored; e,evoked; (f;g),new). evoked_afterwards(g).",
    ],
    "ranking/grammatical.lp": [
        "depth(a,1; (b;c),0). role(a,subj; b,obj2; c,obj). position(a,1; b,2; c,3).",
        "salience(a,(1,1,1); b,(0,3,2); c,(0,2,3)).",
    ],
    "ranking/possessors.lp": [
        """mention(1,(a;b;c;d)). role((b;c;d),poss). contains(a,(b;c;d); b,c). in_clause((a;b;c),main; d,inner).""",
        "goes_ahead(a,a,0; b,a,1; c,a,2; d,d,0).",
    ],
    "ranking/possessor-first.lp": [
        """mention(1,(a;b;c)). role(a,obj; (b;c),poss). contains(a,b). in_clause((a;b;c),main). depth((a;b;c),0).
        position(a,1; b,2; c,3).""",
        "salience(a,(0,2,1,0); b,(0,2,1,-1); c,(0,5,3,0)).",
    ],
    "ranking/linear.lp": ["position(a,1; b,2). role(b,subj).", "salience(a,1; b,2)."],
    "ranking/by-status.lp": [
        "mention(1,a). position(a,4). bridge(a,pot,1). familiarity(evoked,1; inferable,2).",
        "salience(a,(2,4)). antecedent_salience(a,(1,4)).",
    ],
    "ranking/functional.lp": [
        "mention(1,(a;b;c)). position(a,1; b,2; c,3). bridge(b,pot,1). form(c,name).",
        "salience(a,(2,1); b,(2,2); c,(1,3)).",
    ],
    "ranking/functional-extended.lp": [
        "mention(1,(a;b;c)). position(a,1; b,2; c,3). bridge(b,pot,1). form(c,name).",
        "salience(a,(3,1); b,(2,2); c,(1,3)).",
    ],
    "ranking/japanese.lp": [
        """mention(1,(a;b); 2,c). position((a;c),1; b,2). tagged((a;c),topic; b,empathy).
        role(c,obj2). depth(c,0). zero_topic(2,ida).""",
        "salience(a,(1,0,0,1); b,(2,0,0,2); c,(3,0,2,1)).",
    ],
    "realization/direct.lp": [
        "evoking(1,a). refers(a,lid; b,toy). salience((a;b),1). bridge(a,pot,1).",
        "occurs(1,lid,(1,a,0)).",
    ],
    "realization/functional-anaphors.lp": [
        """previous(1,2). cf(1,van,1; 1,jar,2; 1,pot,3). mention(2,(a;b)). open_bridge((a;b),1).
        refers(a,lid; b,door). part_of(lid,vessel). is_a((jar;pot),vessel).""",
        "bridge(a,jar,1; b,van,1).",
    ],
    "realization/indirect.lp": [
        "setting(bridging,antecedent_first). evoking(1,a). refers(a,lid). salience(a,1). bridge(a,pot,1).",
        "occurs(1,lid,(1,a,0); 1,pot,(1,a,-999)).",
    ],
    "rule1/violable.lp": ["", "priority(rule1,200)."],
    "rule1/gjw95.lp": [
        "cb(2..4,ida). shared(2..4,ida,1; 2..3,tom,2). pronominalized(2..4,tom; 3,ida).",
        "violation(2,rule1).",
    ],
    "rule1/gjw83.lp": [
        "previous(1,2; 2,3; 3,4). cb(1..3,ida; 4,tom). pronominalized(3,ida).",
        "violation(2,rule1).",
    ],
    "rule1/gordon.lp": ["cb(2,ida; 3,tom). pronominalized(2,ida).", "violation(3,rule1)."],
    "rule2/transitions.lp": [
        "reported(2,retain; 3,mine). cell(2..3,retain). transition_rank(retain,20).",
        "cost(2,rule2,20,retain; 3,rule2,20,mine).",
    ],
    "rule2/cheap.lp": ["previous(1,2; 2,3). cheap(2).", "cost(3,rule2,1,expensive)."],
    "rule2/kibble.lp": [
        "previous(1,2; 2,3; 3,4). cheap(3;4). cb_is_cp(2;4). same_cb(2;3).",
        "cost(2,cheapness,1,lost; 3,salience,1,lost; 4,cohesion,1,lost).",
    ],
    "transitions/table.lp": [
        "previous(U,U+1) :- U=1..5. cb(2..3,ida; 4,tom; 5,pot). cp(1..2,ida; 3..5,tom).",
        "cell(2,continue; 3,retain; 4,smooth_shift; 5,rough_shift; 6,no_cb). cheap(2..4).",
    ],
    "transitions/reported.lp": [
        "cell(2..4,retain). renamed(3,hold). transition(4,(drift;wander)).",
        "reported(2,retain; 3,hold; 4,drift).",
    ],
    "transitions/gjw.lp": ["same_cb(2). new_cb(3).", "renamed(3,shift)."],
    "transitions/extended.lp": [
        "cell(2..3,continue; 4..5,smooth_shift; 6,retain). cheap(2;4).",
        "renamed(3,exp_continue; 5,exp_smooth_shift).",
    ],
    "transitions/poesio.lp": [
        "previous(U,U+1) :- U=1..4. cb(2..3,ida).",
        "renamed(2,establishment; 4,zero; 5,null).",
    ],
    "preferences/resolve-all.lp": ["mention(1,(a;b)). unresolved(b).", "cost(1,resolution,1,b)."],
    "preferences/search-order.lp": [
        """ordinal(1;2). nth_open(1,1,a; 1,2,b). found(a,near,3; b,far,4). source_order(near,1; far,2).
        one_step(near).""",
        """priority(source(1),300; place(1),299; source(2),298; place(2),297).
        cost(1,source(1),1,a; 1,source(2),2,b; 1,place(2),4,b).""",
    ],
    "search/previous-cf.lp": [
        "previous(1,2). mention(2,a; 3,b). open(a;b). cf(1,ida,1; 1,tom,2; 2,pot,1).",
        "finds(a,ida,previous_cf,1; a,tom,previous_cf,2).",
    ],
    "search/same-utterance.lp": [
        """open(c). pair((a;b),c; c,(d;e)). position(a,1; b,2; d,4; e,5). refers((a;b),ida).
        given(d,tom; e,cook). predicative(e).""",
        "finds(c,ida,to_the_left,1; c,tom,to_the_right,4).",
    ],
    "search/older.lp": [
        """utterance(4;5). embedded(5). mention(4,a; 5,b). open(a;b). keeps(4..5,pot,1).
        shelved(4,older,ida,1,2; 4..5,speech,tom,3,1; 4,declared,sun,0,1).""",
        "finds(a,ida,older,3002; a,sun,declared,1; b,tom,speech,2001). shelve(4,older,pot,1; 5,speech,pot,1).",
    ],
    "search/cf-first.lp": ["first(S) :- source_order(S,1).", "first(previous_cf)."],
    "search/left-right.lp": [
        """first(S) :- source_order(S,1). open(b;c). form(c,refl). mention(1,(a;b;c)). position(a,1; b,2; c,3).
        role(b,poss). contains(a,b). in_clause((a;b),main).""",
        "first(to_the_left). looks_backwards(c). reordered_to(b,1; a,2; c,3).",
    ],
    "search/most-recent.lp": [
        "evoking(1,(a;b;c)). refers((a;c),ida; b,tom). position(a,1; b,2; c,3).",
        "keeps(1,ida,-3; 1,tom,-2).",
    ],
    "search/salience-list.lp": [
        """previous(1,2). mention(2,(a;b)). open(b). pair(a,b). refers(a,ida). salience(a,(1,1)).
        best(1,e(N),((1,N),m,0)) :- N=1..5. cf(1,e(N),N) :- N=1..5.""",
        "finds(b,ida,s_list,1001). finds(b,e(N),s_list,1500+N) :- N=1..4.",
    ],
    "constraints/beaver.lp": [
        """utterance(2;3). previous(1,2; 2,3). cb(1..2,ida; 3,tom). pronominalized(2,ida).
        mention(2,a; 3,b). evoking(2,a; 3,b). refers(a,ida; b,tom). recalled(2,ida,mentioned).
        role(a,subj; b,obj). depth((a;b),0).""",
        "cost(3,(pro_top;cohere;align),1,mark; 3,fam_def,1,b).",
    ],
    "topics/first-center.lp": [
        "mention(1,a; 2,b; 3,c). previous(1,2). tagged((a;b),topic). refers((a;b;c),ida). cp(1..3,ida).",
        "cb(1,ida).",
    ],
    "topics/zero-topic.lp": [
        """previous(1,2). cb(1..2,ida). mention(2,(a;b)). evoking(2,(a;b)). refers(a,tom; b,ida).
        form(b,zero). prominence(a,1; b,2).""",
        "",
        "zero_topic(2,ida). salience(b,(0,0,0,0)). cost(2,zero_topic,1,ida).",
    ],
    "units/clause.lp": [
        """main_clause(top). part_of((one;two),top,tensed; rest,one,untensed; that,one,complement; said,two,speech).
        part_of(deep,that,tensed). has_content(one;two;rest;that;said;deep).""",
        "unit(one;two;said). quoted(said).",
    ],
    "solving/tie-break.lp": [
        "nth_open(1,2,a). found(a,far,7). source_order(far,4).",
        "tie_break(1,3,4; 1,4,7).",
    ],
    "solving/stepwise.lp": [
        "1 { take(x;y) } 1. priority(high,2; low,1). cost(1,high,1,k) :- take(x). cost(1,low,9,k) :- take(y).",
        "take(y).",
    ],
    "solving/whole.lp": [
        "utterance(1..3). remember(1,ida,(tall;sad)). forget(2,ida,sad). shelve(1,older,ida,1; 2,older,ida,2).",
        "recalled(2..3,ida,tall; 2,ida,sad). shelved(2,older,ida,1,1; 3,older,ida,2,2).",
    ],
    "solving/in-order.lp": [
        "1 { take(x;y) } 1. priority(p,1). cost(1,p,1,k) :- take(x). cost(2,p,9,k) :- take(y).",
        "take(y).",
    ],
    "solving/global.lp": [
        "1 { take(x;y) } 1. priority(p,1). cost(1,p,1,k) :- take(x). cost(2,p,9,k) :- take(y).",
        "take(x).",
    ],
    "solving/one-path.lp": [
        "_edge(1,0,x,1; 1,0,y,2; 2,1,x,3; 2,2,y,3; 2,2,z,3; 2,9,w,3).",
        "_label(1,x; 2,x).",
        "_label(1,y; 2,y).",
        "_label(1,y; 2,z).",
    ],
    "solving/joins.lp": [
        """join(0,1,2; tom,1,2; 0,2,3). center(1,ida,1; 1,tom,2; 2,ida,1; 3,pot,1).
        priority(p,4). cost(U,p,7,k) :- cell(U,smooth_shift).""",
        "join_cb(1,2,ida). join_cost(tom,1,2,4,7,(p,k)).",
    ],
    "solving/order.lp": [
        """item(0..3). twins(2,3). loss(gap(0,1),-1,0; place(1),0,0; neighbours(0),(1,2..3),0).
        next_loss((gap(0,1); place(1); neighbours(0)),0,5).""",
        "at(1,0; 0,1; 2,2; 3,3).",
    ],
    "anchors/expansion.lp": [
        """utterance(2). previous(1,2). cf(1,tom,1). shelved(2,older,ida,0,1). mention(2,a). open(a).
        marks(a,gender,fem). recalled(2,tom,is(gender,masc); 2,ida,is(gender,fem)).""",
        "refers(a,ida).",
        "unresolved(a).",
    ],
    "anchors/proposed-cb.lp": [
        "previous(1,2). cf(1,ida,1; 1,tom,2). cp(1,ida; 2,pot).",
        "cb(1,ida; 2,ida).",
        "cb(1,ida; 2,tom).",
        "cb(1,ida).",
    ],
    "anchors/constraint3.lp": [
        """previous(1,2..6). cf(1,ida,1; 1,tom,2). occurs(2..4,tom,1; 2..4,ida,2; 5..6,pot,1).
        cb(1,ida; 2,ida; 3,tom; 5,ida).""",
        "violation(3..5,constraint3).",
    ],
    "rule1/any-pronoun.lp": [
        "previous(1,2..5). pronominalized(1..4,eva; 2,ida). cb((2;3;5),ida).",
        "violation(3..4,rule1). at_stake(2..4,rule1).",
    ],
    "ranking/theta-roles.lp": [
        """mention(1,(a;b;c;d;e)). role((a;c;d),subj; b,obl; e,obj). in_clause((a;b),one; c,two; (d;e),three).
        tag(b,theta,agent; two,voice,passive).""",
        "theta((a;c;e),theme; (b;d),agent).",
    ],
    "ranking/thematic.lp": [
        "mention(1,(a;b;c)). depth((a;b;c),0). position(a,1; b,2; c,3). tag(a,theta,odd; b,theta,theme). role(c,subj).",
        "salience(a,(0,#sup,1); b,(0,30,2); c,(0,10,3)).",
    ],
    "filters/domains.lp": [
        """mention(1,(a;b;c;d;e)). in_clause((a;b;c;d;e),main). role(a,subj; (b;e),adj; c,obj; d,poss).
        open(b;e). form((b;e),pron). contains(c,(d;e)). refers((a;b),ida; (d;e),eva).""",
        "violation(1,syntax,((b,a); (e,d))).",
    ],
    "salience/factors.lp": [
        """mention(1,(a;b;c)). in_clause((a;b;c),main). role(a,adj; b,poss; c,obj2). position(a,1; b,2; c,3).
        contains(a,b).""",
        "earns((a;b;c),recency; (a;c),head_noun; c,(oblique;non_adverbial)).",
    ],
    "salience/weights.lp": [
        """mention(7,(a;b)). refers((a;b),ida). recalled(7,(ida;tom;eva),weighed(45)).
        shelved(7,kept,(ida;tom),3,-1; 7,kept,eva,2,-1).""",
        "weight(7,ida,252; 7,tom,22).",
    ],
    "salience/candidates.lp": [
        """mention(1,(a;b;c;d)). position(a,1; b,2; c,3; d,4). open(c). refers((a;b;c;d),ida). given(d,ida).""",
        "antecedent(c,b,-1).",
    ],
    "salience/local-factors.lp": [
        """mention(2,(a;b;c)). position(a,1; b,2; c,3). open(a;c). role(a,subj; (b;c),obj). refers((a;b),ida; c,tom).
        given(b,ida). recalled(2,tom,filled(obj); 2,ida,filled(subj)).""",
        "adds(a,cataphora; c,parallel_role).",
    ],
    "salience/heaviest.lp": [
        """mention(3,a). open(a). nth_open(3,1,a). refers(a,ida). recalled(3,ida,weighed(80)).
        shelved(3,kept,ida,1,-2).""",
        "cost(3,salience(1),9960,earlier; 3,proximity(1),1998,earlier).",
    ],
    "focus/raft-foci.lp": [
        """mention(1,(a;b;c)). role(a,subj; b,obj; c,adj). depth((a;b;c),0). position(a,1). form((a;b;c),name).
        refers(a,ida; b,tom; c,pot). salience(a,1; b,2; c,3).""",
        "subject_focus(1,ida). current_focus(1,tom).",
    ],
    "focus/rapr.lp": [
        "mention(2,(a;b)). open(a;b). role(a,subj; b,obj). subject_focus(1,ida). cf(1,pot,2).",
        "finds(a,ida,subject_focus(subject),0; b,ida,subject_focus(other),0; (a;b),pot,potential_foci,2).",
    ],
    "focus/actor-focus.lp": [
        """previous(1,2; 2,3). mention(1,a; 3,(b;c)). role((a;b;c),subj). depth((a;b),0; c,1). position((a;b;c),1).
        refers((a;c),ida; b,tom).""",
        "actor_focus(1..3,ida).",
    ],
    "focus/discourse-focus.lp": [
        """previous(1,2; 2,3). mention(1,(a;b); 2,c; 3,d). role(a,subj; (b;c;d),obj). salience(a,1; (b;c;d),2).
        form((c;d),def). refers(a,ida; b,pot; (c;d),tom). recalled(3,tom,specified).""",
        "discourse_focus(1..2,pot; 3,tom).",
    ],
    "focus/pi-rules.lp": [
        "previous(1,2). mention(2,(a;b)). open(a;b). role(a,subj; b,obj). potential_actor(1,eva,2). related(1,lid).",
        "finds(a,eva,agent(potential_actors),2; b,lid,other(related),0).",
    ],
    "focus/closure.lp": [
        """mention(1,(a;b;c;d)). in_clause((a;b;c;d),main). position(a,1; b,2; c,3). role(b,subj). open(a;c).
        given(d,ida). refers((a;c),ida). finds((a;c),ida,to_the_right,4).""",
        "violation(1,closure,c).",
    ],
    "focus/ambiguity.lp": [
        """previous(1,2; 3,4). actor_focus((1;3),ida). potential_actor((1;3),eva,1; 3,una,2).
        mention(2,a; 4,b). open(a;b). in_agent_position(a;b). refers((a;b),ida).""",
        "ambiguous_with(2,eva).",
    ],
    "grid/cells.lp": [
        """mention(1,(a;b;c;d;e;f;g)). refers((a;b),ida; (c;d),tom; e,pot; g,cook).
        role((a;f),subj; b,obj; c,obj2; d,poss; e,obl; g,adj). predicative(g).""",
        "grid(1,ida,s; 1,tom,o; 1,pot,x).",
    ],
    "coherence/continuity.lp": [
        "previous(1,2; 2,3). transition(2..3,any). cp(1..2,ida; 3,tom). cb(2,ida; 3,tom; 4,tom).",
        "continuity(7,10).",
    ],
    "metrics/nocb.lp": ["cell(2,no_cb; 3,retain).", "cost(2,missing_cb,1,once)."],
    "metrics/cheap.lp": ["utterance(2..4). cb(2..3,ida). cheap(2).", "cost(3,cheapness,1,once)."],
    "metrics/kp.lp": [
        "cell(2,no_cb). cb(3..4,ida). cheap(3). cb_is_cp(3). new_cb(4).",
        "cost(2,missing_cb,1,once; 4,(cheapness;coherence;salience),1,once).",
    ],
    "metrics/bfp.lp": ["cell(2,no_cb; 3,retain; 4,continue).", "cost(3,retain,-1,once; 4,continue,-1,once)."],
}

# Plain clingo loads no option/3 file, so a theory's file shows its search and the settings that it adds.
THEORY = """first(Source) :- source_order(Source,1).
    sets(Value) :- setting(_,Value), Value != grammatical, Value != direct, Value != anaphor_first,
        Value != line, Value != bfp, Value != off."""
CASES |= {
    "bfp.lp": [THEORY, "first(previous_cf). sets(gjw95;transitions). one_step(previous_cf)."],
    "bfp-anchors.lp": [THEORY, "first(previous_cf). sets(any_pronoun;transitions)."],
    # one_step(none) brings the predicate into the comparison, to show that this theory has no such step.
    "basic.lp": [THEORY + "one_step(none).", "first(previous_cf). one_step(none)."],
    "functional.lp": [THEORY, "first(previous_cf). sets(functional)."],
    "functional-extended.lp": [THEORY, "first(previous_cf). sets(functional_extended;indirect;antecedent_first)."],
    "s-list.lp": [THEORY, "first(s_list). sets(functional_extended)."],
    "lrc.lp": [THEORY, "first(to_the_left). sets(possessor_first)."],
    "recency.lp": ["open(a).", "looks_backwards(a)."],
    "cot.lp": ["utterance(1).", "cost(1,(pro_top;cohere;align),1,mark)."],
    "wic.lp": [THEORY, "first(previous_cf). sets(gjw95;transitions;japanese)."],
    "lappin-leass.lp": [THEORY, "first(salient)."],
    "raft.lp": [THEORY, "first(subject_focus(subject); current_focus(other))."],
    "sidner.lp": [THEORY, "first(last_phrase). sets(thematic)."],
    "weighted.lp": [THEORY, "first(previous_cf). lists_all_it_finds."],
    "meaning.lp": [THEORY, "first(previous_cf). lists_all_it_finds."],
    "encoder/evidence.lp": [
        """mention(2,(a;b)). pair(a,b). encoder_key(a,7). refers(a,ida). encoder_suggests(b,7,2; b,4,2; b,5,1).
        recalled(2,ida,mentioned_as(4); 2,tom,mentioned_as(5)). encoder_done_with(2,4).""",
        "encoder_gives(b,ida,(1;3); b,tom,1). remember(2,ida,mentioned_as(7)). forget(2,ida,mentioned_as(4)).",
    ],
    "encoder/excuses.lp": [
        """mention(1,(a;b;c;d;e)). refers((a;b),firm). encoder_gives(a,firm,50). wants_a_group(1,(a;b)).
        meets((a;b),sort,thing). disjoint((a;b),(c;d;e),command). contains(c,(d;e)). role(e,poss).""",
        "starred_violation(1,agreement,a; 1,contra_index,(a,d)).",
    ],
    "encoder/models.lp": ["reads(Language) :- encoder_model(Language,_).", "reads(en)."],
    "encoder/weights.lp": ["models(N) :- N = #count { Model : encoder_weights(Model,_) }.", "models(1)."],
    "factors/meaning.lp": [
        """mention(2,a). encoder_suggests(a,1,97; a,2,3). finds(a,(ida;tom;eva),older,1).
        recalled(2,ida,mentioned_as(1); 2,tom,mentioned_as(2)).""",
        "factor(a,ida,meaning(95); a,tom,meaning(3); a,eva,meaning(0)).",
    ],
    "factors/meaning-weights.lp": [
        "likelier_wins :- weight(meaning(95),Sure), weight(meaning(0),Unlikely), Sure > Unlikely.",
        "likelier_wins.",
    ],
    "factors/memory.lp": [
        "evoking(5,a). refers(a,ida). recalled(5,(ida;pot;tom),ago(3)). recalled(5,tom,is(sort,person)).",
        "remember(5,ida,ago(1); 5,tom,ago(4)). fades(5,pot).",
    ],
    "factors/antecedent.lp": [
        "mention(2,a). open(a). role(a,subj). recalled(2,ida,last(role(subj)); 2,pot,last(form(def))).",
        "factor(a,ida,(role(subj);same_role); a,pot,form(def)).",
    ],
    "factors/centers.lp": [
        "mention(2,a). open(a). previous(1,2). cb(1,ida). cp(1,tom). cf(1,tom,1; 1,ida,2; 1,pot,4).",
        "factor(a,ida,(was_cb;cf_rank(2)); a,tom,was_cp).",
    ],
    "factors/distance.lp": [
        "mention(9,a). open(a). marks(a,gender,neut). recalled(9,pot,ago(5)). finds(a,(pot;jug),older,1).",
        "factor(a,pot,(distance(4);remote(neut)); a,jug,distance(faded)).",
    ],
    "factors/features.lp": [
        "mention(2,a). open(a). marks(a,gender,fem). known(2,ida,gender,fem; 2,tom,gender,masc).",
        "factor(a,ida,gender).",
    ],
    "factors/history.lp": [
        """mention(2,a). open(a). marks(a,gender,fem).
        recalled(2,ida,ever(pronoun(fem);times(1;2)); 2,kim,ever(pronoun(masc))).""",
        "factor(a,ida,(called(alike);frequency(2)); a,kim,called(otherwise)).",
    ],
    "factors/nearness.lp": [
        "mention(2,a). open(a). position(a,3). recalled(2,ida,followed_by(6); 2,pot,followed_by(30)).",
        "factor(a,ida,within(16;32)).",
    ],
    "factors/syntax.lp": [
        "stands_after(b,a). refers(a,ida). clause_subject(main,a). in_clause(b,main). role(b,poss).",
        "factor(b,ida,own_subject(possessive)).",
    ],
    "factors/weights.lp": [
        "nearer_wins :- weight(distance(1),Near), weight(distance(8),Far), Near > Far.",
        "nearer_wins.",
    ],
    "filters/excuses.lp": [
        "mention(1,(a;b;c)). role((a;b),subj; c,obj). disjoint(a,(b;c),arguments).",
        "starred_violation(1,contra_index,(a,b)).",
    ],
    "preferences/weighing.lp": [
        "nth_open(2,1,a). refers(a,ida). factor(a,ida,(near;unweighted); a,tom,far). weight(near,30; far,-5).",
        "cost(2,weighing(1),-30,near).",
    ],
    "solving/fitting.lp": ["open(a). refers(a,ida). factor(a,ida,near; a,tom,far).", "_weighed(a,near)."],
    "production/forms.lp": [
        "to_word(1,(a;b;c),ida). for_pronoun((a;b),near). against_pronoun(b,rival).",
        "predicted(a,pronoun; (b;c),full).",
    ],
    "production/situation.lp": [
        """to_word(2,a,ida). mention(2,a). evoking(1,(x;y;z)). refers(x,ida; y,kim; z,pot). natural_gender.
        recalled(2,ida,is(gender,fem; sort,person); 2,kim,is(gender,com); 2,pot,is(sort,thing)).""",
        "would_mark(a,number,sg; a,gender,fem; a,sort,person). competitor(a,kim).",
    ],
    "production/baselines.lp": [
        "to_word(2,a,ida; 2,b,tom). said_last(a,ida).",
        "baseline_form((a;b),never,full; a,recent,pronoun; b,recent,full).",
    ],
    "production/cb.lp": [TWO_TO_WORD + FORMS, "pro(a). con(b)."],
    "production/continue.lp": [TWO_TO_WORD + FORMS, "pro(a). con(a;b)."],
    "production/hearer.lp": [TWO_TO_WORD + FORMS + "heard_as((a;b),ida). understood(a).", "pro(a). con(b)."],
    "production/henschel.lp": [
        TWO_TO_WORD + FORMS + "previous(1,2). talked_of(1,(ida;tom)). main_role(1,subj,ida).",
        "pro(a). con(b).",
    ],
    "production/mccoy-strube.lp": [TWO_TO_WORD + FORMS + "talked_of(1,ida).", "pro(a). con(b)."],
    "production/trail.lp": [
        "utterance(1..6). talked_of(1,tom; 2,ida). to_word(5,a,ida; 5,b,tom).",
        "left_behind(a,mention,3).",
    ],
    "production/distance.lp": [
        """utterance(1..3). mention(1,(a;b); 2,(c;d;e); 3,(f;g)). evoking(1,a). refers(a,ida). position(a,1; g,2).
        to_word(3,g,ida).""",
        "followed_by(1,ida,1; 2,ida,4; 3,ida,6). mentions_back(g,6).",
    ],
    "production/style.lp": [
        "utterance(1..3). mention(1,(a;b); 3,c). pronoun(a;c). open(a).",
        "habit((1;2),third_person,122; 3,third_person,109; (1;2),dialogue,45; 3,dialogue,140).",
    ],
    "production/threads.lp": [
        """utterance(1;2). tag(1,time,now; inner,time,then). subclause(inner,main,tensed). mention(2,(a;b)).
        in_clause(a,main; b,inner).""",
        "thread(a,now; b,then).",
    ],
    "production/learned.lp": [TWO_TO_WORD + FORMS + "form_factor(a,mine). form_weight(mine,9000).", "pro(a). con(b)."],
    "production/factors.lp": [
        TWO_TO_WORD + "talked_of(1,ida). far(M) :- gap(M,far). near(M) :- gap(M,1).",
        "near(a). far(b).",
    ],
    "production/factor-words.lp": [
        "form_weight(was_cp,1; last_role(subj,1),2; mine,3). worded(N) :- message(form_factor(N),_).",
        "worded(was_cp; last_role(subj,1)).",
    ],
    "production/weights.lp": [
        "nearer_wins :- form_weight(close(2),Near), form_weight(distant,Far), Near > Far.",
        "nearer_wins.",
    ],
    "production/advice.lp": [
        """setting(advice,all). mention(2,(a;b)). pronoun(a;b). refers((a;b),ida). meant_as(a,ida).
        heard_as(a,eva; b,(ida;eva)). misheard_as((a;b),eva). kind(X,K) :- advice(X,K,_).""",
        "kind(a,misleading; b,ambiguous). reword((a;b),ida).",
    ],
    "production/quiet.lp": [
        """previous(1,2). cp(1,ida). evoking(2,(a;b)). refers((a;b),ida). role(a,subj; b,poss). depth((a;b),0).""",
        "worth_a_pronoun(a).",
    ],
    "production/pronouns.lp": [
        "text_language(en). role(a,obl; b,subj). would_show(a,gender,fem; b,gender,com).",
        'pronoun_word(a,"her").',
    ],
    "stats/linear.lp": [THEORY, "sets(gjw95;transitions;indirect;linear)."],
    "stats/linear-antecedent.lp": [THEORY, "sets(gjw95;transitions;indirect;linear;antecedent_first)."],
    "stats/grammatical.lp": [THEORY, "sets(gjw95;transitions;indirect)."],
    "stats/grammatical-antecedent.lp": [THEORY, "sets(gjw95;transitions;indirect;antecedent_first)."],
    "stats/information-status.lp": [THEORY, "sets(gjw95;transitions;indirect;functional_extended;antecedent_first)."],
}


def best_answers(program, file=None):
    control = clingo.Control(["0", "--opt-mode=optN", "--warn=none"])
    if file:
        control.load(str(file))
    control.add(program)
    control.ground()
    with control.solve(yield_=True) as models:
        found = [(model.cost, frozenset(model.symbols(atoms=True))) for model in models]
    least = min(cost for cost, _ in found)
    return {atoms for cost, atoms in found if cost == least}


def signature(atom):
    return atom.name, len(atom.arguments)


def spelt(answers, signatures):
    return sorted(sorted(str(atom) for atom in atoms if signature(atom) in signatures) for atoms in answers)


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    copy_rules(folder := tmp_path_factory.mktemp("rules"), bundled_files())
    return folder


@pytest.mark.parametrize("file", CASES)
def test_a_rule_file_by_itself(file, rules):
    facts, *answers = CASES[file]
    expected = [atoms for answer in answers for atoms in best_answers(answer)]
    signatures = {signature(atom) for atoms in expected for atom in atoms}
    assert signatures
    assert spelt(best_answers(facts, rules / file), signatures) == spelt(expected, signatures)


def test_the_input_file_declares_the_facts_and_derives_nothing():
    complaints = []
    control = clingo.Control(logger=lambda _, message: complaints.append(message))
    control.load(str(bundled_files()["core/input.lp"]))
    control.add("seen(M) :- mention(U,M), open(M), recalled(U,_,_), misspelt(M).")
    control.ground()
    assert [message.split()[-1] for message in complaints] == ["misspelt(M)"]
    assert len(control.symbolic_atoms) == 0


def test_every_rule_file_has_a_case():
    files = sorted(name for name in bundled_files() if name.endswith(".lp"))
    assert sorted([*CASES, "core/input.lp"]) == files
