# More of the enemy keep coming in every one of these, so beating everybody wins nothing.
# No number stands in the prose, since fitting may change it.

- name: hold
  also: [seize, take]
  words:
    title: ["The Taking of the <heart>", "<site> by Storm", "<leader> Holds <site>", "No Room for Two at <site>"]
    task line:
      - Whoever has the <heart> has <site>. Take it from <him> and keep it, before <too late>.
      - You were sent to take the <heart> and to keep it, and it must be done before <too late>.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: >-
    The party must control the <heart> at several lulls running, so a slow advance loses as surely as a rash one.
    Each fresh squad that gets in can start the count again.
  objectives:
    - {side: allies, hold: <heart>, rounds: <task>}
    - &in_time {side: enemies, full: <clock>, hidden: no}
  clocks: &the_hour
    - {name: <clock>, size: <deadline>, description: "When it is full, <too late>."}
  events: &hour_and_waves
    - &hours {every: 1, round: 2, tick: <clock>, hidden: no}
    - &waves {name: More of them, round: <wave>, every: 2, spawn: <troops>, count: <few>, zone: <side>, description: <more come>}

- name: defeat
  also: [slay, kill, hunt]
  words:
    title: ["The Last Night of <leader>", "A Reckoning at <site>", "The Hunt for <leader>", "<leader> of <site>"]
    task line:
      - <crime> Unless <he> falls, and soon, <scheme>.
      - <crime> Make <him> answer for it now, for if <he> is left alone, <scheme>.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: >-
    Only <leader> matters, and <he> keeps to the <heart> while the rest buy time. A party that stops to fight everybody
    will be too late.
  units: [{name: <leader>, tactics: guard}]
  objectives:
    - {side: allies, defeat: <leader>}
    - &their_work {side: enemies, full: <work>, hidden: no}
  clocks: &the_work
    - {name: <work>, size: <deadline>, description: "When it is full, <scheme>."}
  events:
    - &working {every: 1, round: 2, tick: <work>, hidden: no}
    - *waves
    - &not_yet
      needs: mighty party
      name: Not yet
      when: {wounded: <leader>, to: 1}
      becomes: {wounds: <wounds>}
      description: That blow should have been the end of it. <leader> goes down, and stays down for a breath, and gets up.

- name: rescue
  also: [free]
  needs: time for an errand
  words:
    title: ["The Prisoner of <site>", "Bring <person> Home", "The Price of <person>", "What <leader> Keeps in the <cell>"]
    task line:
      - Behind <him>, in the <cell>, is <person>, <role>. You promised to be back at the <start> together before <too late>.
      - <He> has shut <person>, <role>, in the <cell>. Get the door open and get back to the <start>, before <too late>.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: >-
    Getting in is half of it. <person> is safest left tied until the way back is clear, but more keep coming, and the clock
    does not wait.
  zones: [<cell>]
  links:
    - {zones: [<heart>, <cell>], gimmicks: [{name: gate, defense: 11, durability: <task>, description: It is barred from outside.}]}
  units:
    - {name: <person>, template: villager, wounds: 4, defense: 13, captive: yes, side: allies, zone: <cell>, description: <Role>.}
  objectives:
    - {side: allies, escort: <person>, zone: <start>}
    - {side: allies, protect: <person>}
    - *in_time
  clocks: *the_hour
  events: *hour_and_waves

- name: capture
  also: [take alive, arrest]
  needs: [blade, fair party]
  words:
    title: ["<leader>, Alive", "A Rope for <leader>", "A Warrant for <leader>", "What <leader> Knows"]
    task line:
      - <crime> Somebody put <him> up to it, and only <he> can say who. Take <him> alive, before <too late>.
      - <crime> The magistrate wants <him> able to answer for it, so put your bows down. Do it before <too late>.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: >-
    Only a melee blow takes a prisoner. Shots can soften <leader>, but one too many kills <him>, so somebody has to go into
    the <heart>.
  units: [{name: <leader>, tactics: guard}]
  objectives:
    - {side: allies, capture: <leader>}
    - *in_time
  clocks: *the_hour
  events: [*hours, *waves, *not_yet]

- name: destroy
  also: [wreck, sabotage]
  needs: time for an errand
  words:
    title: ["The <Things title> of <site>", "Break the <Things title>", "What <leader> Brought to <site>"]
    task line:
      - <He> has set up one of <his> <things> in the <far> and one beside <him>, and a third is on its way. Break them all, or <scheme>.
      - It all hangs on <his> <things>. You can see two, and you were told of three. If even one is left whole, <scheme>.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: >-
    Every blow on the <things> is one not struck at their guards.
    The last comes late, so somebody must be left standing to meet it.
  units:
    - {name: Outer <thing>, rank: object, wounds: <sturdy>, defense: 13, side: enemies, zone: <far>}
    - {name: Inner <thing>, rank: object, wounds: <sturdy>, defense: 13, side: enemies, zone: <heart>}
  objectives:
    - {side: allies, destroy: [Outer <thing>, Inner <thing>, Last <thing>]}
    - *their_work
  clocks: *the_work
  events:
    - *working
    - *waves
    - name: The last of them
      round: <task>
      description: The last of the <things> is dragged into the <side>.
      add_unit: {name: Last <thing>, rank: object, wounds: <sturdy>, defense: 13, zone: <side>}

- name: rite
  also: [ritual, seal, exorcise]
  needs: exorcist
  words:
    title: ["The Rite at <site>", "A Prayer in the <middle>", "<site> Remembers", "One Voice at <site>"]
    task line:
      - Steel will not shift them all, but <spirit> could. The rite must be kept in the <middle>, unbroken, before <too late>.
      - They have forgotten <spirit>. A rite in the <middle> could still be heard, if it is kept without a break before <too late>.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: >-
    One missed round starts the rite again, so the exorcist should keep Energy for a second try. Everybody else is there to
    keep blades off them.
  objectives:
    - {side: allies, rite: exorcism 13, zone: <middle>, rounds: <task>}
    - *in_time
  clocks: *the_hour
  events: *hour_and_waves

- name: survive
  also: [hold out, defend, last stand]
  words:
    title: ["The Stand at <site>", "Not One Step from the <start>", "<leader> Comes to <site>", "The Long Watch at <site>"]
    task line:
      - <He> is coming for the <start>, and for everybody who has taken shelter there. Keep <him> out until <relief>.
      - You need not win. You need only keep them out of the <start> until <relief>.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: >-
    Time is on the party's side, and the enemies must come to them. Whoever goes chasing a kill leaves the <start> open to
    the next wave.
  clocks:
    - {name: Holding on, size: <stand>, description: "When it is full, <relief>."}
  objectives:
    - {side: allies, full: Holding on}
    - {side: enemies, hold: <start>, rounds: 2, hidden: no}
  events:
    - {every: 1, round: 2, tick: Holding on, hidden: no}
    - {<<: *waves, round: 2, every: 1}

- name: escort
  also: [protect, guard]
  needs: time for an errand
  words:
    title: ["Safe Conduct through <site>", "<person> Will Not Wait", "The Errand of <person>", "One More Than You Would Like"]
    task line:
      - With you is <person>, <role>, who must get to the <heart> and <errand>. That takes time, and it must be done before <too late>.
      - <person>, <role>, has to <errand> in the <heart>, and will not be talked out of it. See it done before <too late>.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: >-
    <person> follows whoever spends the Energy to lead, and is lost if the enemies get a few blows in. The <heart> must be
    held as well as reached, so the party has to choose when to bring its charge forward.
  units:
    - {name: <person>, template: villager, wounds: 5, defense: 13, side: allies, zone: <start>, description: <Role>.}
  objectives:
    - {side: allies, all: [{reach: <heart>, units: <person>}, {hold: <heart>, rounds: <task>}]}
    - {side: allies, protect: <person>}
    - *in_time
  clocks: *the_hour
  events: *hour_and_waves

- name: escape
  also: [break out, flee]
  needs: time for an errand
  words:
    title: ["The Way Out of <site>", "<leader> Bars the Way", "A Run for the <exit>", "Nobody Stays at <site>"]
    task line:
      - You cannot go back, and the only way out is past <him>, by the <exit>. They have blocked it. Be through before <too late>.
      - The way out lies beyond <him>, by the <exit>, and they have stopped it up. All of you must be through before <too late>.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: >-
    The party need kill nobody, but the way out has to be broken open with the enemy at its back. The last one through has
    the worst of it.
  zones: [<exit>]
  links:
    - {zones: [<heart>, <exit>], gimmicks: [{name: palisade, defense: 12, durability: <stand>}]}
  objectives:
    - {side: allies, escape: <exit>}
    - *in_time
  clocks: *the_hour
  events: *hour_and_waves

- name: contest
  also: [race, king of the hill]
  words:
    title: ["The Quarrel over the <middle>", "First to the <middle>", "<leader> Wants the <middle>", "Whose Is <site>?"]
    task line:
      - Somewhere in the <middle> is <prize>, and <leader> knows it too. It will go to whoever can keep the others off for long enough to search.
      - <He> has come for the same thing as you. <Prize> lies hidden in the <middle>, and nobody can look for it with a fight going on.
  title: <Title>
  description: <scene> <lie> <sight> <task line>
  gm_notes: >-
    Both sides need the <middle> at several lulls running, so Domination counts for more than Wounds. A stance, or one more
    body at the right moment, breaks the other side's count.
  objectives:
    - {side: allies, hold: <middle>, rounds: <task>}
    - {side: enemies, hold: <middle>, rounds: <stand>, hidden: no}
  events: [*waves]
