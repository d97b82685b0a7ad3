"""The course without its screens: the skills, what each drill deals, and the exam."""
