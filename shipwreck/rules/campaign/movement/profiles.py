"""The rows of the contact table."""

from enum import StrEnum

from shipwreck.rules.campaign.forces import Group


class Profile(StrEnum):
    """How a group listens and is heard: submarines by their mode, a surface group by its best sonar."""

    STATIONARY = "stationary"
    STALKING = "stalking"
    CRUISING = "cruising"
    SPRINTING = "sprinting"
    SONAR_1 = "sonar 0-1"
    SONAR_2 = "sonar 2"
    SONAR_3 = "sonar 3"

    @property
    def is_surface(self) -> bool:
        return self in SURFACE


SUBMERGED = (Profile.STATIONARY, Profile.STALKING, Profile.CRUISING, Profile.SPRINTING)
"""By the number of steps plotted."""
SURFACE = (Profile.SONAR_1, Profile.SONAR_1, Profile.SONAR_2, Profile.SONAR_3)
"""By the best sonar."""


def profile_of(group: Group) -> Profile:
    return SURFACE[group.sonar] if group.is_surface else SUBMERGED[group.plotted]
