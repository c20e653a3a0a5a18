"""Input: devices report to handlers, which feed players, which drive controllables."""
