// The requests by which the artist steers.
import type { Checked, Handlers } from '../api.ts'
import type { steeringRequests } from '../api/steering.ts'
import type { Learner } from '../critics/learner.ts'
import type { Tutor } from '../critics/tutor.ts'
import type { Database } from '../library/database.ts'
import { followLine, membersOf, type Member } from '../library/generations.ts'
import { parentsOf } from '../library/lineage.ts'
import { pieceOf } from '../library/pieces.ts'
import { getProject, type Project } from '../library/projects.ts'
import { describedWorks, firstGridOf, landmarksOf } from '../library/tree.ts'
import { addWork, ARTIST, getWork } from '../library/works.ts'
import { nearestShown } from '../lineage/columns.ts'
import { lensFor } from '../phenotype/descriptor/lens.ts'
import { moves } from '../phenotype/draw.ts'
import { speciesById } from '../species/index.ts'
import { develop } from '../species/specimen.ts'
import type { Breeder, Dealer } from '../studio/dealer.ts'
import { edited } from '../studio/editing.ts'
import { withNewcomer } from '../studio/plan.ts'
import { settle } from '../studio/settings.ts'
import type { InTurn } from '../studio/turns.ts'
import { photoIdsIn } from '../workers/darkroom.ts'
import type { Painter } from '../workers/painter.ts'
import { drift } from './drift.ts'
import { effectsOf } from './effects.ts'
import { further } from './further.ts'
import { NOW } from './looking.ts'
import { surprise } from './surprise.ts'

export interface Helm {
  db: Database
  painter: Painter
  dealer: Dealer
  tutor: Tutor
  learner: Learner
  inTurn: InTurn
}

/** A surprise keeps away from this many of the works that critics have described, and some that they have not. */
const [MOST_DESCRIBED, LANDMARKS] = [2000, 16]

export function openSteering({
  db,
  painter,
  dealer,
  learner,
  inTurn,
}: Helm): Handlers<keyof typeof steeringRequests | 'deal'> {
  function breederFor(project: Project, { how, picks }: Checked<'deal'>): Breeder | undefined {
    const { id, species } = project
    if (how === 'drift')
      return (brood) => {
        if (brood.parents.length === 0) throw new Error('pick a work to drift from')
        return drift(painter, brood)
      }
    if (how === 'further') {
      const [parent] = picks.length === 1 ? parentsOf(db, picks[0]) : []
      if (!parent) throw new Error('only one work that has a parent can be taken further')
      return (brood) => further(painter, brood, getWork(db, parent))
    }
    if (how !== 'surprise') return undefined
    const lens = lensFor(speciesById(species).kind, 'quick')
    const shown = membersOf(db, project.cursor).map(({ work }) => work)
    const works = new Set([
      ...shown,
      ...landmarksOf(db, id, LANDMARKS),
      ...describedWorks(db, id, MOST_DESCRIBED),
    ])
    return async (brood) => surprise(painter, brood, await learner.rowsOf([...works], lens, NOW), lens)
  }

  function projectFor(id: number, work: number): Project {
    const project = getProject(db, id)
    if (getWork(db, work).species !== project.species)
      throw new Error(`that work is not one of the ${speciesById(project.species).style.toLowerCase()}`)
    return project
  }

  /** The project as it stood when it showed a work, or failing that, the work's nearest ancestor. */
  function rewound(project: Project, work: number): [Project, Member[]] {
    const isOn = membersOf(db, project.cursor).some((member) => member.work === work)
    const shown = isOn ? undefined : nearestShown(db, project.id, work)
    const cursor = shown ? firstGridOf(db, project.id, shown)! : project.cursor
    if (shown) followLine(db, cursor)
    return [{ ...project, cursor }, membersOf(db, cursor)]
  }

  return {
    deal: inTurn(async (request) => {
      const project = getProject(db, request.project)
      const { how, picks, heard } = request
      const grid = await dealer.deal(project, how, picks, { heard, breeder: breederFor(project, request) })
      learner.learnSoon(speciesById(project.species).kind)
      return grid
    }),
    reroll: inTurn(({ project, work }) => dealer.reroll(getProject(db, project), work)),

    branch: inTurn(({ project: id, work }) => {
      const [project, members] = rewound(projectFor(id, work), work)
      if (members.some((member) => member.work === work)) return dealer.deal(project, 'breed', [work])
      db.transaction(() => dealer.follow(project, 'brought', [{ work, isParent: false, isPicked: false }]))
      return dealer.deal(getProject(db, id), 'breed', [work])
    }),

    bring: inTurn(({ project: id, work }) => {
      const project = projectFor(id, work)
      const members = membersOf(db, project.cursor)
      const brought = members.some((member) => member.work === work)
        ? members.map((member) => (member.work === work ? { ...member, isPicked: true } : member))
        : withNewcomer(members, { work, isParent: false, isPicked: true })
      db.transaction(() => dealer.follow(project, 'brought', brought))
      return dealer.grid(id)
    }),

    edit: inTurn(({ project: id, work, edit }) => {
      const source = getWork(db, work)
      const specimen = edited(db, work, edit)
      const startsMoving = moves(develop(specimen)) && !moves(develop(source))
      for (const photo of photoIdsIn(JSON.stringify(specimen))) painter.darkroom.bytesOf(photo)
      return db.transaction(() => {
        const [project, members] = rewound(projectFor(id, work), work)
        const parents = edit.blend ? [work, edit.blend.toward] : [work]
        const made = addWork(db, id, {
          ...specimen,
          // The nearer parent comes first, so that the work's line runs through it.
          parents: edit.blend && edit.blend.share > 0.5 ? parents.toReversed() : parents,
          variation: edit.blend ? 'blended' : 'edited',
          judge: ARTIST,
          framing: edit.blend ? undefined : source.framing,
        })
        const at = edit.blend ? -1 : members.findIndex((member) => member.work === work && !member.isLocked)
        const animated = project.settings.animated || startsMoving
        dealer.follow(
          { ...project, settings: settle(project.species, { animated }, project.settings) },
          'edit',
          at >= 0
            ? members.with(at, { ...members[at], work: made })
            : withNewcomer(members, { work: made, isParent: false, isPicked: true }, parents).map(
                (member) => ({
                  ...member,
                  isPicked: member.work === made,
                }),
              ),
        )
        return { grid: dealer.grid(id), work: made }
      })
    }),

    genes({ work }, signal) {
      const piece = pieceOf(db, work)
      const viewing = { aspect: piece.aspect, animated: moves(develop(piece)) }
      return effectsOf(painter, piece, viewing, { urgency: 'soon', signal })
    },
  }
}
