import pygame


def picture(view, pixels):
    surface = pygame.Surface((pixels, pixels // 8))
    surface.fill("white", (0, 0, pixels * view.sailed / view.scenario.miles, pixels))
    return surface
