"""A batch's report to hand round: the findings in sentences, and then their pictures."""
