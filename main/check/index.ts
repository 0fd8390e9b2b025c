import { checkAssets } from './asset-rules';
import { allUses, Findings, isAssetUse, FINDING_KINDS, type Finding, type Survey } from './survey';
import { checkFlow } from './flow-rules';

/** Everything that is wrong with a game, the gravest kinds first. */
export function check(survey: Survey): Finding[] {
  const findings = new Findings();
  for (const { use, place } of allUses(survey)) {
    const fault = isAssetUse(use) ? undefined : survey.faultOf(use, place);
    if (fault) findings.add('error', 'missing-reference', fault, place);
  }
  checkAssets(survey, findings);
  checkFlow(survey, findings);
  const order = Object.keys(FINDING_KINDS);
  return [...survey.findings, ...findings.list()].sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}
