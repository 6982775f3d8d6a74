// Critics: taught from evidence over rows of features, and never told what the features mean.
export { assist, foresee, sayAfter, verdictsOn } from './assist.ts'
export { committeeSchema, opinionsOf, type Committee, type Opinion } from './committee.ts'
export { skillByCrossValidation } from './cross-validation.ts'
export { MOST_WORKS, type Choice, type Evidence, type Rating, type Row } from './evidence.ts'
export { hunchFrom, MOST_SIGHTED, type Hunch, type Sighting } from './hunch.ts'
export { leaningsOf, type Leaning } from './leanings.ts'
export { skillFrom, type Prediction, type Skill, type Verdict } from './skill.ts'
export { QUICK, teach, type Teaching } from './teach.ts'
