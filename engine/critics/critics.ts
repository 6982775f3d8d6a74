// The requests about the library's critics.
import { isDeepStrictEqual } from 'node:util'
import type { CriticInfo, Handlers } from '../api.ts'
import type { criticRequests } from '../api/critics.ts'
import { concerning } from '../failure.ts'
import { fileNameFor, hasExtension, withExtension } from '../file-names.ts'
import { openCritic, writeCritic } from '../formats/critic.ts'
import { save } from '../formats/save.ts'
import { opinionOf, type Critic } from '../judges/critic/critic.ts'
import { skillFrom } from '../judges/critic/index.ts'
import {
  addCritic,
  allCritics,
  exhibitsOf,
  getCritic,
  lastObservation,
  remarksOn,
  removeCritic,
  updateCritic,
  type Exhibit,
  type StoredCritic,
} from '../library/critics.ts'
import type { Database } from '../library/database.ts'
import { getWork } from '../library/works.ts'
import type { Image } from '../phenotype/types.ts'
import { plainView } from '../phenotype/view.ts'
import { speciesById, speciesOfKind } from '../species/index.ts'
import { freshSeed } from '../studio/settings.ts'
import type { Painter } from '../workers/painter.ts'
import type { Ticket } from '../workers/pool.ts'
import type { CriticFileRequest } from './files.ts'
import { untaught, type Learner } from './learner.ts'
import { closeLensFor, type Tutor } from './tutor.ts'

const EXAMPLES = 6
const [MOST_SAMPLED, STRANGERS] = [240, 48]

const infoOf = ({
  id,
  follows,
  critic: { name, medium, skill, leanings, committee },
}: StoredCritic): CriticInfo => ({
  id,
  follows,
  name,
  medium,
  skill,
  leanings,
  fileName: fileNameFor(name),
  isTaught: committee.members.length > 0,
})

/** A file holds no picks to form a hunch from, so it claims only the skill that its networks showed. */
const onItsOwn = ({ follows, critic, record }: StoredCritic): Critic =>
  follows
    ? {
        ...critic,
        say: undefined,
        skill: skillFrom(record.map((test) => ({ ...test, scores: test.unaided ?? test.scores }))),
      }
    : critic

export function openCritics(
  db: Database,
  painter: Painter,
  tutor: Tutor,
  learner: Learner,
): Handlers<Exclude<keyof typeof criticRequests, CriticFileRequest>> {
  /** A critic that kept its evidence is taught again when there is a better way of seeing. */
  async function refresh({ id, follows, critic }: StoredCritic): Promise<void> {
    if (follows) return learner.learn(follows, 'soon')
    if (isDeepStrictEqual(critic.lens, closeLensFor(critic.medium))) return
    const exhibits = exhibitsOf(db, id)
    if (exhibits.length === 0) return
    const taught = await tutor.teach(critic.name, exhibits, id, { urgency: 'soon' })
    updateCritic(db, { ...getCritic(db, id), critic: taught })
  }

  /** What it learned from, or for a critic that came with no evidence, some founders. */
  async function sampleFor(
    { id, follows, since, critic }: StoredCritic,
    ticket: Ticket,
  ): Promise<[Exhibit[], Float32Array[]]> {
    if (follows) {
      const remarks = ['pick', 'rating'].flatMap((kind) =>
        remarksOn(db, speciesOfKind(follows), kind, since, MOST_SAMPLED),
      )
      const works = [...new Set(remarks.map(({ work }) => work))]
      return [
        works.map((work) => ({ ...getWork(db, work), aspect: 1 })),
        await learner.rowsOf(works, critic.lens, ticket),
      ]
    }
    const own = exhibitsOf(db, id, MOST_SAMPLED)
    // What is merely liked holds nothing to dislike.
    const strangers =
      own.at(0)?.rating === undefined ? await tutor.strangers(critic.medium, STRANGERS, ticket) : []
    return [[...own, ...strangers], await tutor.describe([...own, ...strangers], critic.lens, ticket)]
  }

  return {
    async critics({ species }) {
      if (species) learner.criticFor(speciesById(species).kind)
      await Promise.all(allCritics(db).map(refresh))
      return allCritics(db).map(infoOf)
    },

    async criticExamples({ critic: id, size }, signal) {
      const stored = getCritic(db, id)
      const ticket: Ticket = { urgency: 'now', signal }
      const [exhibits, rows] = await sampleFor(stored, ticket)
      const scores = rows.map((row) => opinionOf(stored.critic.committee, row).score)
      const ranked = [...exhibits.keys()].sort((a, b) => scores[b] - scores[a]).map((at) => exhibits[at])
      const count = Math.min(EXAMPLES, Math.floor(ranked.length / 2))
      const drawn = (some: Exhibit[]): Promise<Image[]> =>
        Promise.all(
          some
            .slice(0, count)
            .map((each) =>
              'image' in each ? each.image : painter.draw(each, plainView(size, 'edges'), ticket),
            ),
        )
      const [likes, dislikes] = await Promise.all([drawn(ranked), drawn(ranked.toReversed())])
      return { likes, dislikes }
    },

    async addCritic({ path }, signal) {
      if (hasExtension(path, 'critic'))
        return { critic: addCritic(db, await concerning(path, () => openCritic(path)), null), failures: [] }
      const { critic, exhibits, failures } = await tutor.teachFrom(path, freshSeed(), {
        urgency: 'soon',
        signal,
      })
      signal?.throwIfAborted()
      return { critic: db.transaction(() => addCritic(db, critic, null, exhibits)), failures }
    },

    saveCritic({ critic, path }) {
      const target = withExtension(path, 'critic')
      return concerning(target, () =>
        save(target, writeCritic(onItsOwn(getCritic(db, critic))), target === path),
      )
    },

    renameCritic({ critic: id, name }) {
      const stored = getCritic(db, id)
      updateCritic(db, { ...stored, critic: { ...stored.critic, name } })
    },

    forgetCritic({ critic: id }) {
      const { follows, critic } = getCritic(db, id)
      if (!follows) return db.transaction(() => removeCritic(db, id))
      const since = lastObservation(db)
      updateCritic(db, {
        id,
        follows,
        since,
        seen: since,
        record: [],
        critic: untaught(follows, critic.name),
      })
    },
  }
}
