# No number stands in the prose, since fitting may change it.

- name: capture
  also: [storm, take, seize]
  words:
    title: ["The Storming of the <heart>", "<site> by Storm", "<leader> Holds <site>"]
    task line:
      - <He> has fortified the <heart>, and means to sit there. Turn <him> out before <too late>.
      - Your orders say nothing about casualties. They say that your banner is to fly over the <heart> before <too late>.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: Only the <heart> counts. Each cohort that stops to fight on the way is one less at the wall.
  zones: [{name: <heart>, fortification: outpost}]
  units: [{name: <leader>, fortified: yes, style: hold}]
  objectives:
    - {side: allies, pursue: capture a position, zone: <heart>, momentum: <casualties to storm>, wins: yes}
    - &in_time {side: enemies, full: <clock>, hidden: no}
    - &no_short_cut {side: enemies, pursue: seize victory, open: no}
  clocks: &the_hour [{name: <clock>, size: <deadline>, description: "When it is full, <too late>."}]
  events: &hours [{every: 1, round: 2, tick: <clock>, hidden: no}]

- name: defeat
  also: [slay, kill, hunt, cut off the head]
  words:
    title: ["The Head of <leader>", "A Reckoning at <site>", "The Last Field of <leader>"]
    task line:
      - <glue> Cut your way through to <him> before <too late>.
      - You cannot kill them all, and you need not. <glue> Get to <him> before <too late>.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: Every Assault that lands on <leader> counts the same, however light, so the party wants as many cohorts there as it can get.
  objectives:
    - {side: allies, pursue: cut off the head, unit: <leader>, momentum: <assaults to land>, wins: yes}
    - *in_time
    - *no_short_cut
  clocks: *the_hour
  events: *hours

- name: hold
  also: [defend]
  words:
    title: ["The Defence of the <start>", "<leader> Comes to <site>", "The Long Day at <site>"]
    task line:
      - <He> wants the <start>, and you have had one night to dig. Keep <him> out until <relief>.
      - Your banner flies over the <start>. It has only to be there still when <relief>.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: >-
    A cohort that Assaults gives up the fortification, and an empty one falls to a single Reinforce. One leader must sit
    tight while the others keep the enemy off.
  zones: [{name: <start>, fortification: woods}]
  units: [{name: <commander>, fortified: yes, style: hold}]
  objectives:
    - &hold_on {side: allies, full: Holding on}
    - {side: enemies, pursue: capture a position, zone: <start>, momentum: <casualties to hold>, wins: yes, hidden: no}
    - &no_easy_way {side: allies, pursue: seize victory, open: no}
  armies: &great_host [{name: <army>, strength: <great strength>, discipline: <great discipline>}]
  clocks: &relief [{name: Holding on, size: <deadline>, description: "When it is full, <relief>."}]
  events: &waiting [{every: 1, round: 2, tick: Holding on, hidden: no}]

- name: survive
  also: [rearguard, hold out]
  words:
    title: ["The Rearguard at <site>", "What It Cost at <site>", "Between <leader> and the Road"]
    task line:
      - The war is lost for this year, and you are the rearguard. Keep an army in being until <relief>.
      - You are here to be in the way. If <he> can bleed you white before <relief>, it will all have been for nothing.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: The enemy wins by casualties alone, so Reinforcing and bad ground are the party's friends, and glory is not.
  objectives:
    - *hold_on
    - {side: enemies, pursue: grind them down, momentum: <casualties to bear>, wins: yes, hidden: no}
    - *no_easy_way
  armies: *great_host
  clocks: *relief
  events: *waiting

- name: bleed
  also: [grind, attrition, grind them down]
  words:
    title: ["The Butcher's Bill at <site>", "The Thinning at <site>", "The Toll of <site>"]
    task line:
      - This army is marching on the capital, and you cannot stop it. You can see to it that too few arrive. Do that before <too late>.
      - The ground does not matter, and nor does <he>. Your lord wants that army too weak to march again, before <too late>.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: Only casualties dealt count, so the party should force the fight onto open ground, and waste no turn on the march.
  objectives:
    - {side: allies, pursue: grind them down, momentum: <casualties to deal>, wins: yes}
    - *in_time
    - *no_short_cut
  clocks: *the_hour
  events: *hours

- name: lure
  also: [feint, draw them in]
  words:
    title: ["The Bait at <site>", "A Lesson for <leader>", "The False Retreat at <site>"]
    task line:
      - Your lord's main army lies hidden a mile off. Make <him> chase you, and strike air, until <he> has come too far. It must be before <too late>.
      - You are the bait. <He> must be teased into spending <his> strength on you for nothing, before <too late>.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: The party scores when the enemy's Assaults fail or do little, so it wants to be attacked, on bad ground and Reinforced.
  objectives:
    - {side: allies, pursue: draw them in, momentum: <baits>, wins: yes, hidden: yes}
    - *in_time
    - *no_short_cut
  clocks: *the_hour
  events: *hours

- name: contest
  also: [pitched battle, seize victory]
  words:
    title: ["The Battle of <site>", "The Day of <site>", "Two Banners at <site>"]
    task line:
      - Heralds have agreed the day and the ground. Whoever has the better of it by evening will have the province.
      - Neither army can afford to be destroyed, so this will go to whichever commander first shows that the other is beaten.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: >-
    It is a race. Seize Victory opens early here, so the side that fulfils an objective in every round will get there first.
  house_rules: {seize_after: 2}
  objectives:
    - {side: allies, pursue: seize victory, momentum: <casualties to storm>, wins: yes}
    - {side: enemies, pursue: seize victory, momentum: 9, wins: yes, hidden: no}

- name: destroy
  also: [engines, wreck]
  words:
    title: ["The Engines of <leader>", "Silence at <site>", "The Sally at <site>"]
    task line:
      - In the <far> stand <engines>, and you can hear them at work. Get in among them before they bring down your lord's walls.
      - Your lord's walls will not take much more from <engines>. They are in the <far>, and well guarded. Wreck them.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: The Siege Master stays with the engines, so the enemy knows where the party must go. Every Assault on that cohort counts.
  units: [{name: The Siege Master, template: <lesser grade>, cohort: siege, side: enemies, zone: <far>, style: hold}]
  objectives:
    - {side: allies, pursue: cut off the head, unit: The Siege Master, momentum: <assaults to land>, wins: yes}
    - {side: enemies, full: The wall, hidden: no}
    - *no_short_cut
  clocks: [{name: The wall, size: <deadline>, description: "When it is full, there is a breach."}]
  events: [{every: 1, round: 2, tick: The wall, hidden: no}]

- name: escort
  also: [protect, guard]
  words:
    title: ["The First Battle of <person>", "A Price on <person>", "Safe Conduct through <site>"]
    task line:
      - With you rides <person>, <role>. <Leader> has come for nobody else, so keep <him> off until <relief>.
      - <person>, <role>, has insisted on a command. <Leader> knows which banner it is. Keep it safe until <relief>.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: The enemy will pass by everybody else to get at <person>, and pay in panic for it. Confining ground stops that.
  units: [{name: <person>, template: headman, side: allies, zone: <start>, description: <Role>.}]
  objectives:
    - *hold_on
    - {side: enemies, pursue: cut off the head, unit: <person>, momentum: <assaults to bear>, wins: yes, hidden: no}
    - *no_easy_way
  armies: *great_host
  clocks: *relief
  events: *waiting

- name: feud
  also: [duel]
  words:
    title: ["<commander> and <leader>", "An Old Debt at <site>", "The Feud Ends at <site>"]
    task line:
      - <He> has sworn in writing to have the head of <commander>, and has had a reply. Whichever falls first, that army will go home.
      - Both armies know that this is between <him> and <commander>, and neither will fight on without its commander.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: Each commander is the other side's goal, and its own best cohort. The party must decide how long to keep <commander> out of it.
  house_rules: {both_break: enemies}
  armies: *great_host
  objectives:
    - {side: allies, pursue: cut off the head, unit: <leader>, momentum: <assaults to land>, wins: yes}
    - {side: enemies, pursue: cut off the head, unit: <commander>, momentum: <assaults to bear>, wins: yes, hidden: no}
